import {
  type Action,
  chanceOf,
  type DirectPath,
  type GameState,
  type Harm,
  type HarmKind,
  harmKey,
  type Stake,
  type Track,
  tally,
  trackOf,
  watchHarms,
} from '../engine/app';
import { answerByHabit, passPhase } from './habits';
import { imagine } from './imagine';

/** The harms that come down a track. */
export const DANGERS = ['game', 'down', 'refugees', 'wreck', 'chaos'] as const satisfies HarmKind[];
export type Danger = (typeof DANGERS)[number];

/** What may come from one track, or from none in particular, and the chance that its Zeds stir at all. */
export interface Risk {
  track: Track | null;
  moves: number;
  stakes: Stake[];
}

export const SAMPLES = 200;

/** What went on in one imagined game. */
export interface Future {
  harms: Harm[];
  stirred: ReadonlySet<Track | null>;
}

export const strikes = ({ harms }: Pick<Future, 'harms'>, track: Track, danger: Danger): boolean =>
  harms.some((harm) => harm.track === track && harm.kind === danger);

/** Passes until the players have their next Action Phase. */
function futureOf(table: DirectPath): Future {
  const { game, world } = table;
  const stirred = new Set<Track | null>();
  game.witness = (happening) => {
    if (happening.type === 'activate') stirred.add(happening.track);
    if (happening.type === 'move' && happening.how === 'advance') stirred.add(trackOf(happening.from));
  };
  const harms = watchHarms(game);
  const from = world.phase === 'action' ? world.round : 0;
  while (!world.ending && (world.phase !== 'action' || world.round === from)) passPhase(table);
  return { harms: harms(), stirred };
}

/**
 * Imagined games up to the next Action Phase, in which the players do `plan` and then nothing but what they must. Games
 * of one index have the same cards, and after the plan the same dice. `watch` sees each before the plan, and what it
 * gives is called once the plan has been played.
 */
export function futuresOf(
  state: GameState,
  plan: readonly Action[] = [],
  watch?: (table: DirectPath) => () => void,
): Future[] {
  return Array.from({ length: SAMPLES }, (_, sample) => {
    const table = imagine(state, sample);
    const look = watch?.(table);
    for (const action of plan) {
      if (action.type !== 'choose') answerByHabit(table);
      if (!table.check(action)) table.act(action);
    }
    answerByHabit(table);
    look?.();
    Object.assign(table.world, chanceOf(-1 - state.world.round * SAMPLES - sample));
    return futureOf(table);
  });
}

/** What may happen before the next Action Phase if the players do nothing but what they must. */
export function forecast(state: GameState): Risk[] {
  const futures = futuresOf(state);
  // On the board, Chaos anywhere on a track is one risk, and so is any way to lose.
  const keyOf = (harm: Harm) => (['down', 'dead', 'goal'].includes(harm.kind) ? harmKey(harm) : harm.kind);
  return [...imagine(state, 0).game.rules.tracks, null].map((track) => {
    const own = futures.map(({ harms }) => ({
      weight: 1 / SAMPLES,
      harms: harms.filter((harm) => harm.track === track),
    }));
    const moves = futures.filter(({ stirred }) => stirred.has(track)).length / SAMPLES;
    return { track, moves, stakes: tally(own, keyOf).filter(({ kind }) => kind !== 'dead') };
  });
}
