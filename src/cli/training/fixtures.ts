import { NIGHTS } from '../../campaign/nights/all-nights';
import { nightGame } from '../../campaign/nights/night';
import { isWon } from '../../campaign/week/score';
import { type GameState, must, type Setup, type World } from '../../engine/app';
import { playWeek } from '../simulate/play-week';

export const KINDS = ['full', 'nights', 'weeks'] as const;

/** One thing to play. */
export type Fixture =
  { kind: 'full'; setup: Setup } | { kind: 'nights'; seed: number } | { kind: 'weeks'; seed: number; tier: number };

/** Says whether it was won. The seeds take the Nights in turn. */
export function playFixture(fixture: Fixture, play: (start: GameState | Setup) => World): boolean {
  if (fixture.kind === 'weeks') return isWon(playWeek(fixture.seed, fixture.tier, { without: [] }, play).week);
  const start =
    fixture.kind === 'full'
      ? fixture.setup
      : nightGame(must(NIGHTS[fixture.seed % NIGHTS.length], 'a Night'), { seed: fixture.seed });
  return play(start).ending?.outcome === 'won';
}

/** A match's full games are by the book at Levels II and V, and its Weeks at tiers 1 and 3. */
export function matchFixture(kind: Fixture['kind'], seed: number): Fixture {
  if (kind === 'full') return { kind, setup: { level: seed % 2 ? 2 : 5, modules: ['trains', 'rumors'], seed } };
  return kind === 'weeks' ? { kind, seed, tier: seed % 2 ? 1 : 3 } : { kind, seed };
}

/** Tuning plays only seeds from here up, so lower ones are fair tests. */
export const FIRST_TUNING_SEED = 1_000_000;
const MIX = [2, 3, 5, 'nights', 2, 0, 5, 4, 'weeks', 2, 3, 5, 'nights', 1, 2, 5, 'weeks'] as const;

/** Mostly full games at Levels II, III and V. A third have rumors on the map, and a few lack a module or have more players. */
export function tuningFixture(seed: number): Fixture {
  const level = MIX[seed % MIX.length] ?? 2;
  const turn = Math.floor(seed / MIX.length);
  if (level === 'nights') return { kind: level, seed };
  if (level === 'weeks') return { kind: level, seed, tier: 1 + (turn % 5) };
  if (level < 2) return { kind: 'full', setup: { level, modules: [], seed } };
  const easier = turn % (level > 2 ? 7 : 11) === 0;
  const modules = turn % 13 ? ['trains', 'rumors'] : ([['trains'], ['rumors'], []][turn % 3] ?? []);
  const gossip = turn % 3 === 0 && modules.includes('rumors');
  const houseRules = [...(easier ? ['easier-night'] : []), ...(gossip ? ['word-gets-around'] : [])];
  return { kind: 'full', setup: { level, modules, houseRules, players: turn % 19 ? 1 : 2 + (turn % 3), seed } };
}
