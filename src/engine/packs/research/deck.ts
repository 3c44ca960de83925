import type { Game } from '../../kernel/game';
import { shuffled } from '../../kernel/random';
import { repeats, strangers } from '../../rules/problems';
import type { Length } from '../../rules/words';
import { RESEARCH_CARDS } from './all-research';
import { progressOf, type ResearchCard, type ResearchProgress } from './progress';
import { PARTS } from './super-weapon';

const EARLY_CARDS: Record<Length, number> = { short: 3, standard: 4, extended: 5, long: 6, epic: 7 };
const LATE_CARDS = 2;

const pileOf = (stage: ResearchCard['stage']): string[] =>
  [...RESEARCH_CARDS.values()].filter((card) => card.stage === stage).map(({ id }) => id);

export function dealResearch({ world }: Game): ResearchProgress {
  const pile = (stage: ResearchCard['stage']) => shuffled(world, pileOf(stage));
  const early = pile('early').slice(0, EARLY_CARDS[world.setup.length]);
  const rest = shuffled(world, [...pile('late').slice(0, LATE_CARDS), ...pile('breakthrough')]);
  return { revealed: pile('start'), deck: [...early, ...rest], parts: [], antidote: 'none' };
}

export function redealResearch(game: Game): void {
  const progress = progressOf(game);
  const deal = (stage: ResearchCard['stage']) => {
    const unseen = pileOf(stage).filter((id) => !progress.revealed.includes(id));
    return shuffled(game.world, unseen).slice(0, unseen.filter((id) => progress.deck.includes(id)).length);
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
