import { chanceOf, shuffled } from '../../engine/app';

/** What a text shows, each with its weight. */
export type Cues = Map<string, number>;

const ROUNDS = 5;
const STEP = 2.5;

function addTo(sums: Float32Array, added: Float32Array, times: number) {
  for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) + times * (added[index] ?? 0);
}

/**
 * Fits a softmax regression to the examples of each class. Returns how strongly some cues speak for each class,
 * where 0 is not at all. Unlike a count of shared words, it learns which cues tell similar classes apart.
 */
export function classifier(classes: Cues[][]): (cues: Cues) => Float32Array {
  const blank = () => new Float32Array(classes.length);
  const weights = new Map<string, Float32Array>();
  for (const cues of classes.flat()) for (const cue of cues.keys()) if (!weights.has(cue)) weights.set(cue, blank());

  const rowsOf = (cues: Cues) =>
    [...cues].flatMap(([cue, strength]) => {
      const row = weights.get(cue);
      return row ? { row, strength } : [];
    });
  function scoresOf(rows: ReturnType<typeof rowsOf>) {
    const scores = blank();
    for (const { row, strength } of rows) addTo(scores, row, strength);
    return scores;
  }

  const examples = shuffled(
    chanceOf(1),
    classes.flatMap((ofClass, right) => ofClass.map((cues) => ({ rows: rowsOf(cues), right }))),
  );
  for (let round = 0; round < ROUNDS; round++)
    for (const { rows, right } of examples) {
      const odds = scoresOf(rows).map(Math.exp);
      const all = odds.reduce((sum, odd) => sum + odd);
      const errors = odds.map((odd, index) => Number(index === right) - odd / all);
      for (const { row, strength } of rows) addTo(row, errors, STEP * strength);
    }
  return (cues) => scoresOf(rowsOf(cues));
}
