import * as z from 'zod/mini';
import { createGame, levelName, setupSchema, watchNewGame } from '../../engine/app';
import { sharedAddress } from '../saves/link';
import { defineMode } from './mode';

export const fullMode = defineMode({
  id: 'full',
  name: 'Full games',
  origin: z.object({ mode: z.literal('full'), setup: setupSchema }),
  title: ({ setup }) => levelName(setup.level),
  dated: true,
  deal: ({ setup }, seed) => watchNewGame({ ...setup, seed }),
  link: ({ setup }, seed) => ({ address: sharedAddress(createGame({ ...setup, seed }).world.setup), sameCards: true }),
});
