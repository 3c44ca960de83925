import { type Action, chanceOf, type DirectPath, type GameState, type Track, trackOf } from '../engine/app';
import { answerByHabit, passPhase } from './habits';
import { imagine } from './imagine';

export const DANGERS = ['town', 'chaos', 'train'] as const;
export type Danger = (typeof DANGERS)[number];

/** The chance of Zeds in Town Center, of new Chaos, of a wrecked train, and that its Zeds stir at all, for one track. */
export type Risk = { track: Track } & Record<Danger | 'moves', number>;

export const SAMPLES = 200;

/** What went on in one imagined game, each as `track danger` or `track moves`. */
export type Future = ReadonlySet<string>;

/** Passes until the players have their next Action Phase. */
function futureOf(table: DirectPath): Future {
  const { world } = table;
  const mishaps = new Set<string>();
  let front: Track | null = null;
  table.game.witness = (happening) => {
    front = happening.spaces.map(trackOf).find(Boolean) ?? front;
    if (happening.type === 'activate') mishaps.add(`${happening.track} moves`);
    if (happening.type === 'move' && happening.how === 'advance') mishaps.add(`${front} moves`);
    if (happening.type === 'marker' && happening.marker === 'chaos' && happening.added) mishaps.add(`${front} chaos`);
    if (happening.rule === 'train.destroyed') mishaps.add(`${front} train`);
    if (happening.type === 'end' && happening.goal === 'town-center') mishaps.add(`${front} town`);
    if (happening.type === 'end' && happening.goal === 'chaos-pool') mishaps.add(`${front} chaos`);
  };
  const from = world.phase === 'action' ? world.round : 0;
  while (!world.ending && (world.phase !== 'action' || world.round === from)) passPhase(table);
  return mishaps;
}

/**
 * Imagined games up to the next Action Phase, in which the players do `plan` and then nothing but what they must. Games
 * of one index have the same cards, and after the plan the same dice. `look` sees each once the plan has been played.
 */
export function futuresOf(
  state: GameState,
  plan: readonly Action[] = [],
  look?: (table: DirectPath) => void,
): Future[] {
  return Array.from({ length: SAMPLES }, (_, sample) => {
    const table = imagine(state, sample);
    for (const action of plan) {
      if (action.type !== 'choose') answerByHabit(table);
      if (!table.check(action)) table.act(action);
    }
    answerByHabit(table);
    look?.(table);
    Object.assign(table.world, chanceOf(-1 - state.world.round * SAMPLES - sample));
    return futureOf(table);
  });
}

/** What may happen before the next Action Phase if the players do nothing but what they must. */
export function forecast(state: GameState): Risk[] {
  const futures = futuresOf(state);
  return imagine(state, 0).game.rules.tracks.map((track) => {
    const chance = (what: string) => futures.filter((future) => future.has(`${track} ${what}`)).length / SAMPLES;
    return { track, town: chance('town'), chaos: chance('chaos'), train: chance('train'), moves: chance('moves') };
  });
}
