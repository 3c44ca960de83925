const LINK = /\[([^\]]+)\]\(([^)]+)\)/;

/** A paragraph as runs of words, some of which lead to a page. */
export function runsOf(paragraph: string): { words: string; to?: string }[] {
  const link = LINK.exec(paragraph);
  if (!link) return [{ words: paragraph }];
  const [whole, words = '', to] = link;
  return [
    { words: paragraph.slice(0, link.index) },
    { words, to },
    ...runsOf(paragraph.slice(link.index + whole.length)),
  ];
}

export const plainText = (paragraph: string) =>
  runsOf(paragraph)
    .map(({ words }) => words)
    .join('');

/** A sentence as short as "Hunger hurts." only leads in to the next, and stays with it. */
export const sentencesOf = (paragraph: string) =>
  plainText(paragraph)
    .replace(/(\b(?:Dr|Mr|St)\. )|([.!?]) (?=[A-Z"])/g, (_, title, stop) => title ?? `${stop}\n`)
    .replace(/^(.{1,22})\n/, '$1 ')
    .split('\n');
