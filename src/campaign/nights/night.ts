import * as z from 'zod/mini';
import {
  entryOf,
  type GameState,
  ImpossiblePosition,
  idOf,
  type Mission,
  type Position,
  readScenario,
  type Scenario,
  scenarioGame,
} from '../../engine/app';

export const LONGEST_BRIEFING = 600;
export const LONGEST_ENDING = 300;

const words = (longest: number) => z.string().check(z.maxLength(longest));

/** What a Night adds to a scenario with a mission. */
export const nightSchema = z.object({
  night: z.strictObject({
    /** The one thing that it teaches. */
    idea: z.optional(words(120)),
    briefing: words(LONGEST_BRIEFING),
    won: words(LONGEST_ENDING),
    lost: words(LONGEST_ENDING),
  }),
});

export type Night = z.infer<typeof nightSchema>['night'] &
  Pick<Scenario, 'title' | 'setup'> & { id: string; position: Position; mission: Mission };

export function readNight(path: string, given: unknown): Night {
  const [{ title, setup, position, mission }, { night }] = readScenario(path, given, nightSchema);
  if (!position?.deck || !mission) throw new Error(`${path}: A Night needs a mission, and a position with a deck.`);
  return { ...night, id: idOf(path), title, setup, position, mission };
}

/** An item goes to the first Hero on the map, and anything else to the hand. */
function withRumor(position: Position, rumor: string): Position {
  const units = Object.entries(position.units ?? {});
  const holder = units.find(([id, { is = id, at }]) => entryOf('unit', is)?.role === 'hero' && at !== 'cemetery');
  const where = entryOf('rumor', rumor)?.rumorType === 'attach' ? holder && `held:${holder[0]}` : 'hand';
  return where ? { ...position, rumors: { ...position.rumors, [rumor]: where } } : position;
}

export interface Try {
  seed: number;
  players?: number;
  /** An Attach or Secure rumor that was kept from an earlier Night. */
  brought?: string;
}

/** One try at a Night. */
export function nightGame({ id, setup, position, mission }: Night, { seed, players = 1, brought }: Try): GameState {
  return scenarioGame({
    setup: { ...setup, seed, players },
    position: brought ? withRumor(position, brought) : position,
    mission: { ...mission, id },
  });
}

export const isKeepable = (rumor: string) => ['attach', 'secure'].includes(entryOf('rumor', rumor)?.rumorType ?? '');

/** Not a rumor that the Night itself lays out or cannot spare, nor one that nobody could hold. */
export function canBring(night: Night, rumor: string): boolean {
  const { rumors = {}, rumorStack = [] } = night.position;
  const laidOut = (rumors[rumor] ?? 'stack') !== 'stack' || rumorStack.includes(rumor);
  if (!isKeepable(rumor) || !night.setup.modules.includes('rumors') || laidOut) return false;
  try {
    return nightGame(night, { seed: 0, brought: rumor }).world.rumors?.given?.includes(rumor) ?? false;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return false;
    throw error;
  }
}
