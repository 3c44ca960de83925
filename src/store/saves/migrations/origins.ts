import * as z from 'zod/mini';
import { canBring } from '../../../campaign/nights/night';
import { type DeckSlot, type GameState, readState, scenarioOf, setupSchema } from '../../../engine/app';
import { applyChange } from '../../changes';
import { dayOf } from '../../modes/daily-game';
import { nightById, nightOrigin } from '../../modes/night';
import { FIRST_WORDS, withUnknownSecrets } from '../../sandbox/draft';
import { ownMission } from '../../sandbox/scenario-file';
import type { Origin } from '../../session';

// Format 2 to 3: a game says where it came from, where it had a flag, a mission's id and an own Night's endings.

const fileSchema = z.object({
  name: z.catch(z.string(), ''),
  fromPosition: z.catch(z.boolean(), true),
  endings: z.catch(
    z.optional(z.object({ won: z.string(), lost: z.string(), briefing: z._default(z.string(), '') })),
    undefined,
  ),
  setup: z.catch(z.optional(setupSchema), undefined),
  checkpoints: z.catch(z.array(z.object({ change: z.unknown() })), []),
});

type OldFile = z.infer<typeof fileSchema>;

/** Only the try was stored, so the Night is its first table, with all that was hidden there left to the seed. */
function ownNight({ name, endings }: OldFile, start: GameState): Origin {
  const { setup, position, mission } = scenarioOf(start);
  const { events, ...table } = withUnknownSecrets(position);
  const deck: DeckSlot[] = start.world.deck?.slice(-start.world.events.length) ?? [];
  const dealt = deck.length > 0 ? { deck } : { events };
  const night = endings ?? FIRST_WORDS;
  return {
    mode: 'own-night',
    title: name,
    setup,
    position: { ...table, ...dealt },
    mission: mission && ownMission(mission),
    night,
  };
}

function originOf(file: OldFile): Origin {
  const { fromPosition, setup, checkpoints } = file;
  if (!fromPosition && setup) {
    const day = dayOf(setup);
    return day ? { mode: 'daily-game', day } : { mode: 'full', setup };
  }
  const reading = readState(applyChange(null, checkpoints[0]?.change), { lenient: true });
  if (!reading.ok || !reading.state.world.mission) return { mode: 'sandbox' };
  const { mission, rumors, setup: dealt } = reading.state.world;
  const night = nightById(mission.id);
  if (!night) return ownNight(file, reading.state);
  const brought = rumors?.given?.find((rumor) => canBring(night, rumor));
  return nightOrigin(night, { players: dealt.players, ...(brought && { brought }) });
}

export function origins(given: Record<string, unknown>): Record<string, unknown> {
  const { fromPosition, endings, ...file } = given;
  return { ...file, origin: originOf(fileSchema.parse(given)) };
}
