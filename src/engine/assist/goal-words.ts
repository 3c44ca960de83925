import { count } from '../kernel/english';
import type { Aim, Terms, When } from '../rules/missions/aim';
import type { GoalView, View } from '../rules/view';

/** What counts, for each kind of aim. */
const COUNTS: Record<Aim['is'], string> = {
  dawn: 'The town must not fall.',
  stock: 'What counts is the number on its track then, not what it has been.',
  chaos: 'Every Chaos marker counts, even two on one space.',
  refugees:
    'Each counts from the moment that it arrives, whatever becomes of it. The goal is lost if too few are left.',
  alive: 'A unit in the Cemetery does not count, and one that leaves the game loses this at once.',
  count: 'Those in the Cemetery or out of the game do not count.',
  hold: 'One of your units must stand there, with no Zeds. A unit that walks away, or attacks from there and wins, has left it.',
  reach: 'The unit must stand on that space. A Hospital bed is not Town Center.',
  destroy: 'They are marked Target on the board.',
  avoid: 'Once is enough to lose it.',
  score: 'The score is counted as in a full game.',
  reveal: 'Rumors that were face up at the start, or that you brought along, do not count.',
  unplayed: 'A rumor that has been played does not count.',
  research: 'The card that was face up at the start does not count.',
  path: '',
};

/** A few words, to stand beside the goal. */
export function sayWhen({ when, round }: Terms): string {
  const soon = round ? `at any time up to round ${round}` : 'at any time';
  const labels: Record<When, string> = {
    'any-time': soon,
    together: soon,
    throughout: round ? `all the way to round ${round}` : 'all night',
    deadline: round ? `in round ${round}` : 'at dawn',
    end: 'at the end',
  };
  return labels[when];
}

function sayJudging({ aim, when, round }: Terms): string {
  const deadline = round ? `in round ${round}` : 'at dawn';
  if (aim.is === 'dawn') return `It is met ${deadline}, and not by a Night that ends sooner.`;
  const sentences: Record<When, string> = {
    'any-time': `It is met for good as soon as you have done it, and missed if it is still undone when the Night ends.`,
    together: 'It is met as soon as it holds together with every other goal.',
    throughout: 'It must hold from start to finish, and is lost the first time that it does not.',
    deadline: `It is judged ${deadline}, so it may come and go until then.`,
    end: `It is judged when the Night ends: the moment that you win, or else ${deadline}.`,
  };
  return sentences[when];
}

export const sayRounds = ({ timeLeft }: View): string =>
  `${timeLeft?.atMost ? 'up to ' : ''}${count(timeLeft?.rounds ?? 0, 'round')}`;

/** What it asks, when it is judged and what hangs on it. */
export function explain({ title, stake }: GoalView, terms: Terms): string {
  const { aim, plain, when } = terms;
  const asks = aim.is !== 'path' && plain !== title && `${plain}.`;
  const counts = !(aim.is === 'stock' && when === 'throughout') && COUNTS[aim.is];
  const hangs = stake === 'side' ? 'It adds a star to a win.' : 'To miss it loses the Night.';
  return [asks, sayJudging(terms), counts, hangs].filter(Boolean).join(' ');
}
