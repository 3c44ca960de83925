import { must } from './lists';

/** Items that are made only when they are asked for. */
export interface Batch<Item> {
  size: number;
  at(index: number): Item;
}

/** One item for each source. */
export const batchOf = <Source, Item>(sources: readonly Source[], make: (source: Source) => Item): Batch<Item> => ({
  size: sources.length,
  at: (index) => make(must(sources[index], 'an item of the batch')),
});

export const isBatch = <Item extends object>(entry: Item | Batch<Item>): entry is Batch<Item> => 'size' in entry;

export function unbatched<Item extends object>(entries: Iterable<Item | Batch<Item>>): Item[] {
  const items: Item[] = [];
  for (const entry of entries) {
    if (!isBatch(entry)) items.push(entry);
    else for (let index = 0; index < entry.size; index++) items.push(entry.at(index));
  }
  return items;
}
