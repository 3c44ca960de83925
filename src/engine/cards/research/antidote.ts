import { shuffled } from '../../core/random';
import { tell } from '../../core/report';
import type { ResearchCard } from '../../research/progress';
import { progressOf } from '../../research/progress';

const id = 'antidote';

export const antidoteResearch: ResearchCard = {
  id,
  title: 'Antidote',
  stage: 'breakthrough',
  target: 6,
  supplyCost: 1,
  summary: 'Reveal it twice for 1 less Infection every round.',
  text: 'First time revealed: put the Final Component marker in the Laboratory and shuffle this card back into the Research deck. The previous card is current again, with its target, supplyCost and any while-current effect; a once effect is not repeated. When revealed with the Final Component already there: flip that marker to Antidote, and this card stays as the current card. For the rest of the game, lower Infection by 1 at the end of every Organization Phase.',
  ruling:
    'The Antidote may also be what brings Anti units into play, but no such rule could be confirmed. Chosen: the Infection effect only.',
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
