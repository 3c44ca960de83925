// Checks for a game that comes from a file.

export function* strangers(
  what: string,
  ids: readonly unknown[],
  known: Pick<ReadonlySet<string>, 'has'>,
): Generator<string> {
  for (const id of ids) if (typeof id === 'string' && !known.has(id)) yield `There is no ${what} "${id}".`;
}

export function* repeats(what: string, ids: readonly unknown[]): Generator<string> {
  for (const [index, id] of ids.entries())
    if (typeof id === 'string' && ids.indexOf(id) < index) yield `The ${what} "${id}" is in two places.`;
}
