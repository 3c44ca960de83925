import type { EventCard } from '../../../rules/definitions';
import { rollAndPay } from '../../level-1/effects/tolls';

const id = 'bad-water';

export const badWaterEvent: EventCard = {
  id,
  title: 'Bad Water',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['mountain', 'forest'], actions: 2 },
  summary: 'Roll a die. Lose that many Supplies, or take Hits in their place.',
  text: 'As the Zeds Phase starts, roll 1 die and pay that many points. Each is 1 Supplies, while they last, or 1 Hit on a fighter of your choice.',
  phase: 'zeds',
  atStart: (game) => rollAndPay(game, ['supplies', 'hit'], id),
};
