/** Not frozen: a frozen array slows down every loop that it passes through. */
export const NONE: readonly never[] = [];

/** `flatMap` for the rules' hot paths, where the built-in one is about ten times slower. */
export function gather<Item, Part>(items: readonly Item[], partsOf: (item: Item) => readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}

/** Every item that ties for the highest value. */
export function highest<Item>(items: readonly Item[], value: (item: Item) => number): Item[] {
  const best = Math.max(...items.map(value));
  return items.filter((item) => value(item) === best);
}

export const lowest = <Item>(items: readonly Item[], value: (item: Item) => number): Item[] =>
  highest(items, (item) => -value(item));

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export const unique = <Item>(items: readonly Item[]): Item[] =>
  items.length > 1 ? [...new Set(items)] : items.slice();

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

/** For keys that come in another order in every game. For a plain `{}` Node would build a new shape each time. */
export const dictionary = <Value>(): Record<string, Value> =>
  Object.setPrototypeOf(Object.create(null), Object.prototype);
