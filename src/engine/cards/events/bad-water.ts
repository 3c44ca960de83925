import type { EventCard } from '../../core/definitions';
import { rollAndPay } from '../effects/tolls';

const id = 'bad-water';

export const badWaterEvent: EventCard = {
  id,
  title: 'Bad Water',
  level: 2,
  act: 1,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain', 'forest'],
  actions: 2,
  summary: 'Roll a die, and pay that much in Supplies or Hits.',
  text: 'Roll 1 die. The players must pay that many points, split as they like: each point is 1 of their Supplies or 1 Hit on a Hero or Civilian unit of their choice. Supplies they do not have cannot be used to pay.',
  phase: 'zeds',
  atStart: (game) => rollAndPay(game, ['supplies', 'hit'], id),
};
