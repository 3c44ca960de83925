// Reads what the first screen needs from storage. The schema library would be 10 kB of the first download.

export const fieldsOf = (stored: unknown): Record<string, unknown> => (typeof stored === 'object' ? { ...stored } : {});

export const isText = (stored: unknown): stored is string => typeof stored === 'string';

export const flagOf = (stored: unknown, usual: boolean): boolean => (typeof stored === 'boolean' ? stored : usual);

export const listOf = <Item>(stored: unknown, fits: (item: unknown) => item is Item): Item[] =>
  Array.isArray(stored) ? stored.filter(fits) : [];
