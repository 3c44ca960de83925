/** Every item that ties for the highest value. */
export function highest<Item>(items: readonly Item[], value: (item: Item) => number): Item[] {
  const best = Math.max(...items.map(value));
  return items.filter((item) => value(item) === best);
}

export const lowest = <Item>(items: readonly Item[], value: (item: Item) => number): Item[] =>
  highest(items, (item) => -value(item));

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export const byId = <Item extends { id: string }>(items: readonly Item[]): ReadonlyMap<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

/** Takes out one copy, and says whether there was one. */
export function removeOne<Item>(items: Item[], item: Item): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** For what the rules guarantee to exist. */
export function must<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Missing: ${what}`);
  return value;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, readonly Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
