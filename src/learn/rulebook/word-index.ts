import MiniSearch from 'minisearch';
import { stemsOf, type Topic } from './words';

/** How much less the book's word for a thing counts than the very word that was typed. */
const SYNONYM = 0.8;

/** Indexes numbered documents, and returns how well a topic fits each that has it. */
export function wordIndex(documents: { id: number }[], boost: Record<string, number>) {
  const index = new MiniSearch({
    fields: Object.keys(boost),
    tokenize: stemsOf,
    searchOptions: { boost, bm25: { k: 1.2, b: 0.5, d: 0.5 }, tokenize: (stem) => [stem] },
  });
  index.addAll(documents);
  // A topic counts once, by the best of its words. Asked all at once, many common words would outvote a rare one.
  return ({ said, printed }: Topic) => {
    const scores = new Map<number, number>();
    for (const stem of new Set(said ? [said, ...printed] : printed))
      for (const { id, score } of index.search(stem))
        scores.set(id, Math.max(scores.get(id) ?? 0, score * (stem === said ? 1 : SYNONYM)));
    return scores;
  };
}
