// Scores the rulebook's search on a JSON file of [{ "question": "...", "pages": ["acceptable page id"] }].
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { pagesFor } from '../learn/rulebook/pages';
import { search } from '../learn/rulebook/search';

const PageId = z.string().refine((id) => pagesFor(id).some((page) => page.id === id), 'No page has this id');
const Questions = z.array(z.object({ question: z.string(), pages: z.array(PageId) }));

function score(file: string, withAnswers: boolean) {
  const results = Questions.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))).map(
    ({ question, pages }) => {
      const found = search(question).pages;
      return {
        question,
        pages,
        found,
        rank: found.findIndex(({ page }) => pages.includes(page.id)),
        match: found[0]?.match,
      };
    },
  );
  for (const { question, pages, found, rank, match } of results) {
    const first = found.slice(0, 3).map(({ page }) => page.id);
    if (rank !== 0)
      console.log(`Missed: ${question}\n  wanted ${pages.join(' or ')}, got ${first.join(', ') || 'nothing'}`);
    if (match && withAnswers) console.log(`Answered: ${question}\n  ${match.question} ${match.answer.text}`);
  }
  const within = (most: number) => results.filter(({ rank }) => rank >= 0 && rank < most).length;
  const answered = results.filter(({ match }) => match);
  console.log(`${within(1)} of ${results.length} have the right page first, and ${within(3)} in the first three.`);
  console.log(
    `${answered.length} get a written answer, ${answered.filter(({ rank }) => rank !== 0).length} of them from a wrong page.`,
  );
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { answers: { type: 'boolean', default: false } },
  });
  if (positionals.length === 0) throw new Error('Usage: npm run score:search -- FILE... [--answers]');
  for (const file of positionals) score(file, values.answers);
} catch (error) {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : String(error));
  process.exitCode = 2;
}
