import { type Action, actionKey } from '../kernel/action';
import { groupBy, total } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import { HARMS, type Harm, harmKey } from './harms';
import { type Attempt, type Rehearsal, rehearse, THROWS } from './rehearsal';

export interface Stake extends Harm {
  chance: number;
  /** The chance is counted over every throw, and not sampled. */
  exact: boolean;
}

/** How the first fight or shot comes out. Each is a chance. */
export interface Fate {
  won: number;
  down: number;
  /** All the foes in it. */
  destroyed: number;
  exact: boolean;
}

/** What an attempt could cost. */
export interface Stakes {
  /** Worst first. */
  harms: Stake[];
  fate: Fate | null;
}

/** One way that the game may go, and its share of all of them. */
export interface Weighed {
  weight: number;
  harms: readonly Harm[];
  /** Whether every throw that could lead to this harm was played. */
  counted?(harm: Harm): boolean;
}

const PRECISION = 1e9;
/** Without the crumbs that adding fractions leaves, so that what always happens has a chance of 1. */
const shareOf = (futures: readonly Weighed[]) =>
  Math.round(PRECISION * total(futures.map(({ weight }) => weight))) / PRECISION;

/** The chance of each harm. Those that `keyOf` cannot tell apart count as one. */
export function tally(futures: readonly Weighed[], keyOf: (harm: Harm) => string = harmKey): Stake[] {
  const struck = futures.flatMap((future) => future.harms.map((harm) => ({ future, harm })));
  return [...groupBy(struck, ({ harm }) => keyOf(harm)).values()]
    .flatMap((times) =>
      times.slice(0, 1).map(({ harm }) => ({
        ...harm,
        chance: shareOf([...new Set(times.map(({ future }) => future))]),
        exact: times.every(({ future, harm }) => !!future.counted?.(harm)),
      })),
    )
    .sort((a, b) => HARMS.indexOf(a.kind) - HARMS.indexOf(b.kind) || b.chance - a.chance);
}

export type Future = Rehearsal & Weighed;

/** A throw that leads to more luck is played with each face of a third die, unless whole phases follow. */
const LAPS = 6;

/** One play where nothing is left to chance, else one for each throw of the first two dice. */
export function rehearseAll(state: GameState, attempt: Attempt, champion?: string): Future[] {
  const play = (sample: number) => rehearse(state, attempt, sample, champion);
  const first = play(0);
  if (first.luck === 0) return [{ ...first, weight: 1, counted: () => true }];
  return Array.from({ length: THROWS }, (_, sample) => (sample === 0 ? first : play(sample))).flatMap(
    (once, sample) => {
      const laps = once.luck > 2 && !once.happenings.some(({ type }) => type === 'phase') ? LAPS : 1;
      const plays = Array.from({ length: laps }, (_, lap) => (lap === 0 ? once : play(sample + lap * THROWS)));
      return plays.map((played) => ({
        ...played,
        weight: 1 / THROWS / laps,
        counted: (harm: Harm) => (played.luckOf.get(harmKey(harm)) ?? 0) <= (laps > 1 ? 3 : 2),
      }));
    },
  );
}

function fightIn({ happenings }: Rehearsal, foe?: string) {
  const at = happenings.findIndex((it) => it.type === 'combat-result' && (!foe || it.combat.foes.includes(foe)));
  const fought = happenings[at];
  if (fought?.type !== 'combat-result') return undefined;
  const after = happenings.slice(at + 1);
  const next = after.findIndex(({ type }) => type === 'combat' || type === 'move' || type === 'phase');
  const blows = next < 0 ? after : after.slice(0, next);
  const killed = blows.flatMap(({ type, units }) => (type === 'killed' ? units : []));
  const { combat, result, dice } = fought;
  const rolls = [...happenings.slice(0, at), ...blows].flatMap((it) =>
    it.type === 'roll' && it.rule !== 'hits.save' ? it.dice : [],
  );
  return {
    won: combat.kind === 'gunfire' ? result.dealt > 0 : result.foesLose,
    down: killed.some((id) => id === combat.fighter),
    destroyed: combat.foes.length > 0 && combat.foes.every((id) => killed.includes(id)),
    exact: rolls.length <= dice.length,
  };
}

/** Of the first fight, or the first that this `foe` is in, given that it takes place. */
export function fateIn(futures: readonly Future[], foe?: string): Fate | null {
  const fights = futures.flatMap((future) => {
    const fight = fightIn(future, foe);
    return fight ? { ...future, ...fight } : [];
  });
  if (fights.length === 0) return null;
  const chance = (key: 'won' | 'down' | 'destroyed') => shareOf(fights.filter((it) => it[key])) / shareOf(fights);
  const exact = fights.every((fight) => fight.exact);
  return { won: chance('won'), down: chance('down'), destroyed: chance('destroyed'), exact };
}

/** The dock, its warnings and the fight panel ask the same within one tap. */
const known = new WeakMap<GameState, Map<string, Stakes>>();

/** What a legal action could cost, until the players have the table again. */
export function stakesOf(state: GameState, action: Action, champion?: string): Stakes {
  const answers = known.get(state) ?? new Map<string, Stakes>();
  const key = `${actionKey(action)} ${champion}`;
  const found = answers.get(key);
  if (found) return found;
  const futures = rehearseAll(state, (table) => table.act(action), champion);
  const stakes = { harms: tally(futures), fate: fateIn(futures) };
  known.set(state, answers.set(key, stakes));
  return stakes;
}
