import type { Form } from './setup-form';
import { type Tally, WIN_RATES } from './win-rates';

/** The advisor plays far better than a newcomer, so a game that it wins 7 times in 10 is still hard. */
const WORDS: [least: number, word: string][] = [
  [0.9, 'Forgiving'],
  [0.75, 'Fair'],
  [0.65, 'Hard'],
  [0.42, 'Very hard'],
  [0, 'Brutal'],
];

const isSameSet = (some: string[], others: string[]) =>
  some.every((id) => others.includes(id)) && others.every((id) => some.includes(id));

function tallyOf(form: Form): Tally | undefined {
  if (form.players > 1) return undefined;
  const isRandom = form.seed.trim() === '' && [...form.heroes, form.heroic].every((pick) => pick === null);
  if (!isRandom || form.length !== 'standard') return undefined;
  return WIN_RATES.find(
    ({ level, modules, houseRules }) =>
      level === form.level && isSameSet(modules, form.modules) && isSameSet(houseRules, form.houseRules),
  );
}

/** Nothing, unless this very setup was measured. */
export function difficultyOf(form: Form): { word: string; text: string } | undefined {
  const tally = tallyOf(form);
  const word = tally && WORDS.find(([least]) => tally.wins / tally.games >= least)?.[1];
  if (!tally || !word) return undefined;
  return { word, text: `The advisor, a strong player, won ${tally.wins} of ${tally.games} games with this setup.` };
}

export function Difficulty({ form }: { form: Form }) {
  const difficulty = difficultyOf(form);
  return (
    <p className="difficulty" aria-live="polite">
      {difficulty && (
        <>
          <b className="stencil">{difficulty.word}</b> {difficulty.text}
        </>
      )}
    </p>
  );
}
