const PLURALS = new Intl.PluralRules('en');
const LISTS = new Intl.ListFormat('en-GB');

/** "1 Hit", "2 Hits". */
export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${PLURALS.select(number) === 'one' ? one : many}`;

/** "A", "A and B", "A, B and C". */
export const list = (items: readonly (string | number)[]): string => LISTS.format(items.map(String));
