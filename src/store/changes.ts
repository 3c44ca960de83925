/**
 * How one JSON value becomes another: `[value]` replaces it, a number drops that many items from the front of a list,
 * and an object changes or adds the keys that it names.
 */
export type Change = [unknown] | number | { [key: string]: Change };

const hasKeys = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const own = (value: Record<string, unknown>, key: string) => (Object.hasOwn(value, key) ? value[key] : undefined);
const keysOf = (value: Record<string, unknown>) => Object.keys(value).filter((key) => value[key] !== undefined);

/** Equal as JSON, whatever the order of the keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!hasKeys(one) || !hasKeys(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = keysOf(one);
  return keys.length === keysOf(other).length && keys.every((key) => isSame(one[key], own(other, key)));
}

export function changeBetween(before: unknown, after: unknown): Change {
  if (!hasKeys(before) || !hasKeys(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) {
    const drawn = before.length - after.length;
    if (drawn > 0 && JSON.stringify(before.slice(drawn)) === JSON.stringify(after)) return drawn;
  }
  const keys = keysOf(after);
  // The rules go through some records in order, so the order of keys has to survive.
  if (keysOf(before).some((key, index) => key !== keys[index])) return [after];
  const changed = keys.filter((key) => JSON.stringify(own(before, key)) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, changeBetween(own(before, key), after[key])]));
}

/** Takes any `change`, as it may come from a file: the result is for the caller to check. */
export function applyChange(before: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return change[0];
  if (typeof change === 'number' && Array.isArray(before)) return before.slice(change);
  if (!hasKeys(change) || !hasKeys(before)) return null;
  const changed = Object.entries(change).map(([key, inner]) => [key, applyChange(own(before, key), inner)]);
  const after = { ...before, ...Object.fromEntries(changed) };
  return Array.isArray(before) ? Object.values(after) : after;
}
