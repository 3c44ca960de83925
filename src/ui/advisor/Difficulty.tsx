import { list, type Setup } from '../../engine/app';
import { moduleTitles } from '../screens/modules';
import { WIN_RATES } from './win-rates';

type Choices = Pick<Setup, 'level' | 'modules' | 'houseRules'>;

/** The advisor plays far better than a newcomer, so a game that it wins 7 times in 10 is still hard. */
const WORDS: [least: number, word: string][] = [
  [0.9, 'Forgiving'],
  [0.75, 'Fair'],
  [0.65, 'Hard'],
  [0.42, 'Very hard'],
  [0, 'Brutal'],
];

function sayShare(share: number): string {
  if (share < 0.05) return 'fewer than 1 game in 20';
  return share >= 0.95 ? 'almost every game' : `about ${Math.round(share * 10)} in 10 games`;
}

/** The measured games most like this setup: with its modules if those were measured, else with the most modules. */
export function difficultyOf({ level, modules, houseRules = [] }: Choices): { word: string; text: string } | undefined {
  const alike = WIN_RATES.filter((rate) => rate.level === level && rate.easier === houseRules.includes('easier-night'));
  const measured = modules.filter((id) => alike.some((rate) => rate.modules.includes(id)));
  const [fullest] = alike.toSorted((one, other) => other.modules.length - one.modules.length);
  const rate = alike.find((other) => `${other.modules}` === `${measured}`) ?? fullest;
  const word = rate && WORDS.find(([least]) => rate.wins / rate.games >= least)?.[1];
  if (!rate || !word) return undefined;
  const beyond = (some: string[], others: string[]) => list(moduleTitles(some.filter((id) => !others.includes(id))));
  const [added, missing] = [beyond(rate.modules, modules), beyond(modules, rate.modules)];
  const gossip = houseRules.includes('word-gets-around') && 'before the extra rumors, which make it easier';
  const where = ['solo, at standard length', added && `with ${added}`, missing && `without ${missing}`, gossip]
    .filter(Boolean)
    .join(', ');
  return { word, text: `The advisor, a strong player, wins ${sayShare(rate.wins / rate.games)} (${where}).` };
}

export function Difficulty(choices: Choices) {
  const difficulty = difficultyOf(choices);
  return (
    <p className="difficulty" aria-live="polite">
      <b className="stencil">{difficulty?.word}</b> {difficulty?.text}
    </p>
  );
}
