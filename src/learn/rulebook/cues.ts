import type { Cues } from './classifier';
import { stemsOf, type Topic, topicsOf } from './words';

/** Beside 1 for a telling word as it was typed. */
const WEIGHT = { printed: 0.8, together: 0.45, inARow: 0.5, filler: 0.4 };

/** Each two words in a row, the small ones included: "get off" and "how far" say what neither word does. */
export function pairsOf(text: string): string[] {
  const stems = stemsOf(text);
  return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`);
}

/** The stems that a question has or stands for. */
export function meaningOf(topics: Topic[]): Cues {
  const meaning: Cues = new Map();
  for (const { said, printed } of topics) {
    if (said) meaning.set(said, 1);
    for (const stem of printed)
      meaning.set(stem, Math.max(meaning.get(stem) ?? 0, WEIGHT.printed / Math.sqrt(printed.length)));
  }
  return meaning;
}

/** A question's words, alone and in twos: a train, Chaos and a train with Chaos each have their own page. */
export function cuesOf(question: string): Cues {
  const meaning = meaningOf(topicsOf(question));
  const cues: Cues = new Map(stemsOf(question).map((stem) => [stem, WEIGHT.filler]));
  for (const pair of pairsOf(question)) cues.set(pair, WEIGHT.inARow);
  for (const [stem, weight] of meaning) {
    cues.set(stem, weight);
    for (const [other, its] of meaning) if (stem < other) cues.set(`${stem}&${other}`, WEIGHT.together * weight * its);
  }
  const length = Math.hypot(...cues.values());
  for (const [cue, weight] of cues) cues.set(cue, weight / length);
  return cues;
}
