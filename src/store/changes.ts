/**
 * How one JSON value becomes another: `[value]` replaces it, and an object changes or adds the keys that it names.
 * For a list, the key "-" first takes out the items at those indexes.
 */
export type Change = [unknown] | { [key: string]: Change | number[] };

const hasKeys = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const own = (value: Record<string, unknown>, key: string) => (Object.hasOwn(value, key) ? value[key] : undefined);
const keysOf = (value: Record<string, unknown>) => Object.keys(value).filter((key) => value[key] !== undefined);

const identityOf = (item: unknown) => JSON.stringify(hasKeys(item) && 'id' in item ? item.id : item);
const byIndex = (list: unknown[]): Record<string, unknown> => Object.fromEntries(list.entries());

function without(list: unknown[], indexes: unknown): Record<string, unknown> {
  const gone = new Set(Array.isArray(indexes) ? indexes : []);
  return byIndex(list.filter((_, index) => !gone.has(index)));
}

function keyChanges(before: Record<string, unknown>, after: Record<string, unknown>) {
  const changed = keysOf(after).filter((key) => JSON.stringify(own(before, key)) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, changeBetween(own(before, key), after[key])]));
}

function listChange(before: unknown[], after: unknown[]): Change {
  const gone: number[] = [];
  for (const [index, item] of before.entries()) {
    if (identityOf(item) !== identityOf(after[index - gone.length])) gone.push(index);
  }
  const changes = keyChanges(without(before, gone), byIndex(after));
  const edit = gone.length > 0 ? { '-': gone, ...changes } : changes;
  return JSON.stringify(edit).length < JSON.stringify(after).length ? edit : [after];
}

export function changeBetween(before: unknown, after: unknown): Change {
  if (Array.isArray(before) && Array.isArray(after)) return listChange(before, after);
  if (!hasKeys(before) || !hasKeys(after) || Array.isArray(before) || Array.isArray(after)) return [after];
  const keys = keysOf(after);
  // The rules go through some records in order, so the order of keys has to survive.
  return keysOf(before).every((key, index) => key === keys[index]) ? keyChanges(before, after) : [after];
}

/** Takes any `change`, as it may come from a file: the result is for the caller to check. */
export function applyChange(before: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return change[0];
  if (!hasKeys(change) || !hasKeys(before)) return null;
  if (Array.isArray(before)) {
    const { '-': gone, ...changes } = change;
    return Object.values(withChanges(without(before, gone), changes));
  }
  return withChanges(before, change);
}

function withChanges(before: Record<string, unknown>, changes: Record<string, unknown>) {
  const changed = Object.entries(changes).map(([key, inner]) => [key, applyChange(own(before, key), inner)]);
  return { ...before, ...Object.fromEntries(changed) };
}
