import { choose } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import { removeOne } from '../../core/lists';
import { tell } from '../../core/report';
import { storyById } from '../../round/story';
import { rumorById } from '../../rumors/all-rumors';
import { handOf, moveRumor } from '../../rumors/whereabouts';
import { rollInfection } from '../effects/tolls';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'marteuse-sabotage';

function* loseKeepCard(game: Game): Flow {
  const question = { rule: id, prompt: 'Which Keep card do you lose?' };
  const card = yield* choose(game, question, () => handOf(game), { of: 'hand', id: (card) => card.id });
  if (card?.kind === 'rumor') {
    moveRumor(game, card.id, { is: 'box' });
    tell(game, id, `${rumorById(card.id).title} leaves the game.`);
  } else if (card) {
    removeOne(game.world.hand, card.id);
    game.world.storyDiscard.push(card.id);
    tell(game, id, `${storyById(game, card.id).title} is discarded.`);
  }
}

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
  ruling: 'A Secure rumor counts as a Keep card. If it is the one you lose, it leaves the game.',
  phase: 'zeds',
  *atStart(game) {
    yield* loseKeepCard(game);
    yield* rollInfection(game, id);
    yield* zedOnEveryStart(game, id);
  },
};
