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
