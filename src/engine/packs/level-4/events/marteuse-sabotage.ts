import { choose } from '../../../kernel/choose';
import { announce } from '../../../kernel/dispatch';
import type { Flow, Game } from '../../../kernel/game';
import { removeOne } from '../../../kernel/lists';
import { tell } from '../../../kernel/report';
import type { EventCard } from '../../../rules/definitions';
import { handOf, storyById } from '../../../rules/round/story';
import { rollInfection } from '../../level-1/effects/tolls';
import { zedOnEveryStart } from '../../level-1/effects/zeds';

const id = 'marteuse-sabotage';

function* loseKeepCard(game: Game): Flow {
  const question = { rule: id, prompt: 'Which Keep card do you lose?' };
  const card = yield* choose(game, question, () => handOf(game), { of: 'hand', id: (card) => card.id });
  if (card?.kind === 'story') {
    removeOne(game.world.hand, card.id);
    game.world.storyDiscard.push(card.id);
    tell(game, id, `${storyById(game, card.id).title} is discarded.`);
  } else if (card) yield* announce(game, 'lostFromHand', { card, rule: id });
}

export const marteuseSabotageEvent: EventCard = {
  id,
  title: 'Marteuse Sabotage',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 0, zeds: ['tunnel', 'highway', 'suburbs'], actions: 4 },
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
