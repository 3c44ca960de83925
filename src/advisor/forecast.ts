import { type Action, type DirectPath, type GameState, type Place, SPACES, type Track } from '../engine/app';
import { answerByHabit, passPhase } from './habits';
import { imagine } from './imagine';

export const DANGERS = ['town', 'chaos', 'train'] as const;
export type Danger = (typeof DANGERS)[number];

/** The chance of Zeds in Town Center, of new Chaos and of a wrecked train, from one track. */
export type Risk = { track: Track } & Record<Danger, number>;

const SAMPLES = 200;

const trackOf = (place: Place | undefined): Track | null => SPACES.get(place ?? '')?.track ?? null;

/** Passes until the players have their next Action Phase, and gives what went wrong meanwhile as `track danger`. */
function mishapsIn(table: DirectPath): Set<string> {
  const { world } = table;
  const mishaps = new Set<string>();
  let front: Track | null = null;
  table.game.witness = (happening) => {
    front = happening.spaces.map(trackOf).find(Boolean) ?? front;
    if (happening.type === 'marker' && happening.marker === 'chaos' && happening.added) mishaps.add(`${front} chaos`);
    if (happening.rule === 'train.destroyed') mishaps.add(`${front} train`);
    if (happening.type === 'end' && happening.outcome === 'lost') {
      mishaps.add(`${front} ${happening.goal === 'town-center' ? 'town' : 'chaos'}`);
    }
  };
  const from = world.phase === 'action' ? world.round : 0;
  while (!world.ending && (world.phase !== 'action' || world.round === from)) passPhase(table);
  return mishaps;
}

/**
 * What may happen before the next Action Phase if the players do `plan` and then nothing but what they must.
 * `look` sees each imagined game once the plan has been played.
 */
export function forecast(state: GameState, plan: readonly Action[] = [], look?: (table: DirectPath) => void): Risk[] {
  const counts = new Map<string, number>();
  let tracks: readonly Track[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const table = imagine(state, sample);
    tracks = table.game.rules.tracks;
    for (const action of plan) {
      if (action.type !== 'choose') answerByHabit(table);
      if (!table.check(action)) table.act(action);
    }
    answerByHabit(table);
    look?.(table);
    for (const mishap of mishapsIn(table)) counts.set(mishap, (counts.get(mishap) ?? 0) + 1);
  }
  return tracks.map((track) => {
    const chance = (danger: Danger) => (counts.get(`${track} ${danger}`) ?? 0) / SAMPLES;
    return { track, town: chance('town'), chaos: chance('chaos'), train: chance('train') };
  });
}
