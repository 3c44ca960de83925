import * as z from 'zod/mini';
import { starsOf } from '../../campaign/nights/campaign';
import { nightSchema } from '../../campaign/nights/night';
import { missionSchema, positionSchema, scenarioGame, setupSchema, viewOf } from '../../engine/app';
import { nightLinkOf } from '../sandbox/night-link';
import { defineMode } from './mode';

const origin = z.object({
  mode: z.literal('own-night'),
  title: z.string().check(z.maxLength(200)),
  setup: setupSchema,
  position: positionSchema,
  mission: missionSchema,
  ...nightSchema.shape,
});

export type OwnNight = z.infer<typeof origin>;

/** Its dice come from the seed, whatever the sandbox has fixed. */
export const ownNightGame = ({ setup, position, mission }: OwnNight, seed: number) =>
  scenarioGame({ setup: { ...setup, seed }, position, mission });

/** A Night that a player has made. Each of its games holds it in full. */
export const ownNightMode = defineMode({
  id: 'own-night',
  name: 'Players’ Nights',
  origin,
  title: ({ title }) => title || 'Untitled Night',
  deal: ownNightGame,
  retries: true,
  async link({ mode, ...night }) {
    const packed = await nightLinkOf({ ...night, dice: [] });
    return 'link' in packed ? { address: `own-night/${packed.link}`, sameCards: false } : packed;
  },
  result: (_, { state }) => ({ stars: starsOf(viewOf(state)) }),
});
