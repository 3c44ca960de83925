import { shuffled } from '../../../kernel/random';
import { tell } from '../../../kernel/report';
import { progressOf, type ResearchCard } from '../progress';

const id = 'antidote';

export const antidoteResearch: ResearchCard = {
  id,
  title: 'Antidote',
  stage: 'breakthrough',
  target: 6,
  supplyCost: 1,
  summary: 'Research this card twice, and Infection drops by 1 every round.',
  text: 'The first time, you find the Final Component: this card is shuffled back into the deck, and the one before is current again, without repeating a one-time effect. The second time, you have the Antidote: from then on, Infection drops by 1 as each Organization Phase ends.',
  ruling:
    'The Antidote may also bring in the Anti units, but no source gives their rules. Here it only lowers Infection.',
  *resolve(game) {
    const progress = progressOf(game);
    if (progress.antidote !== 'none') {
      progress.antidote = 'ready';
      return tell(game, id, 'The Antidote is ready.');
    }
    progress.antidote = 'component';
    progress.revealed.pop();
    progress.deck = shuffled(game.world, [...progress.deck, id]);
    tell(game, id, 'The Final Component is found. The Antidote goes back into the deck.');
  },
};
