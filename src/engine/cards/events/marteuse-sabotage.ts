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
  text: 'As the Zeds Phase starts, discard a Keep card of your choice, if you hold one. Infection rises by 1 die. Then a new Zed comes to every Start space. One that finds its space full goes to another Start space.',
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
