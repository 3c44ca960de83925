import { RESEARCH_CARDS } from '../cards/all-research';
import type { Module } from '../core/definitions';
import { listen } from '../core/listener';
import { shuffled } from '../core/random';
import { lowerInfection } from '../core/resources';
import type { Length } from '../core/words';
import { researchAction } from './attempt';
import type { ResearchCard } from './progress';
import { partsOf, progressOf } from './progress';
import { PARTS } from './super-weapon';

const EARLY_CARDS: Record<Length, number> = { short: 3, standard: 4, extended: 5, long: 6, epic: 7 };
const LATE_CARDS = 2;

const laboratory = listen(
  { id: 'research.deck', title: 'Research' },
  {
    *boxOpened({ world, rules }) {
      const cards = [...rules.researchCards.values()];
      const pile = (stage: ResearchCard['stage']) =>
        shuffled(
          world,
          cards.filter((card) => card.stage === stage).map(({ id }) => id),
        );
      const early = pile('early').slice(0, EARLY_CARDS[world.setup.length]);
      const rest = shuffled(world, [...pile('late').slice(0, LATE_CARDS), ...pile('breakthrough')]);
      world.research = { revealed: pile('start'), deck: [...early, ...rest], parts: [], antidote: 'none' };
    },
    *phaseEnd(game, phase) {
      if (phase === 'organization' && progressOf(game).antidote === 'ready') lowerInfection(game, 1, 'antidote');
    },
    score: (game) => [
      { label: 'The Antidote', points: Number(progressOf(game).antidote === 'ready') },
      { label: 'Super Weapon parts', points: partsOf(game).length },
    ],
  },
);

export const research: Module = {
  listeners: [
    laboratory,
    ...[...RESEARCH_CARDS.values()].map((card) =>
      listen(card, card.hooks ?? {}, (game) => game.world.research?.revealed.at(-1) === card.id),
    ),
    ...[...PARTS.values()].map((part) => listen(part, part.hooks, (game) => partsOf(game).includes(part.id))),
  ],
  actions: { research: researchAction },
};
