import type { Game } from '../../kernel/game';
import { shuffled } from '../../kernel/random';
import { aimsOf } from '../../rules/missions/mission';
import { repeats, strangers } from '../../rules/problems';
import type { Length } from '../../rules/words';
import { RESEARCH_CARDS } from './all-research';
import { progressOf, type ResearchCard, type ResearchProgress } from './progress';
import { PARTS } from './super-weapon';

const EARLY_CARDS: Record<Length, number> = { short: 3, standard: 4, extended: 5, long: 6, epic: 7 };
const LATE_CARDS = 2;

const pileOf = (stage: ResearchCard['stage']): string[] =>
  [...RESEARCH_CARDS.values()].filter((card) => card.stage === stage).map(({ id }) => id);

/** The top of a shuffled pile. A card that a goal names is always among those dealt. */
function topOf({ mission }: Game['world'], pile: string[], size: number): string[] {
  const aims = mission ? aimsOf(mission) : [];
  const isNamed = (id: string) => aims.some(({ aim }) => aim.is === 'research' && aim.card === id);
  const kept = pile.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a))).slice(0, size);
  return pile.filter((id) => kept.includes(id));
}

export function dealResearch({ world }: Game): ResearchProgress {
  const pile = (stage: ResearchCard['stage']) => shuffled(world, pileOf(stage));
  const early = topOf(world, pile('early'), EARLY_CARDS[world.setup.length]);
  const rest = shuffled(world, [...topOf(world, pile('late'), LATE_CARDS), ...pile('breakthrough')]);
  return { revealed: pile('start'), deck: [...early, ...rest], parts: [], antidote: 'none' };
}

export function redealResearch(game: Game): void {
  const progress = progressOf(game);
  const deal = (stage: ResearchCard['stage']) => {
    const unseen = pileOf(stage).filter((id) => !progress.revealed.includes(id));
    return topOf(game.world, shuffled(game.world, unseen), unseen.filter((id) => progress.deck.includes(id)).length);
  };
  progress.deck = [...deal('early'), ...shuffled(game.world, [...deal('late'), ...deal('breakthrough')])];
}

export function* researchProblems(game: Game): Generator<string> {
  const { revealed, deck, parts } = progressOf(game);
  if (revealed.length === 0) yield 'Research has no current card.';
  yield* strangers('Research card', [...revealed, ...deck], RESEARCH_CARDS);
  yield* repeats('Research card', [...revealed, ...deck]);
  yield* strangers('Super Weapon part', parts, PARTS);
}
