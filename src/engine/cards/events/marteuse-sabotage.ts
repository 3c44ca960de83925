import { chooseId } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { removeOne } from '../../core/lists';
import { tell } from '../../core/report';
import { storyById } from '../../round/story';
import { rollInfection } from '../effects/tolls';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'marteuse-sabotage';

export const marteuseSabotageEvent: EventCard = {
  id,
  title: 'Marteuse Sabotage',
  level: 4,
  act: 3,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: false,
  eat: 0,
  zeds: ['tunnel', 'highway', 'suburbs'],
  actions: 4,
  summary: 'Lose a Keep card. Infection rises, and Zeds gather.',
  text: 'If the players hold any Keep cards, they discard 1 of their choice without its effect. Then roll 1 die and raise Infection by the result. Put 1 new Zed on the Start space of every track in play (if one is full, its Zed goes to another Start space with room).',
  phase: 'zeds',
  *atStart(game) {
    const { hand, storyDiscard } = game.world;
    const card = yield* chooseId(game, 'story', { rule: id, prompt: 'Which Keep card do you lose?' }, () => [...hand]);
    if (card) {
      removeOne(hand, card);
      storyDiscard.push(card);
      tell(game, id, `${storyById(game, card).title} is discarded.`);
    }
    yield* rollInfection(game, id);
    yield* zedOnEveryStart(game, id);
  },
};
