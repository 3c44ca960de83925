import type { EventCard } from '../../../rules/definitions';
import { gain, sayStock } from '../../../rules/resources';
import { rollTotal } from '../../../rules/rolls';
import { rewardAt } from '../../level-1/effects/rewards';

const id = 'farm-supplies';

export const farmSuppliesEvent: EventCard = {
  id,
  title: 'Farm Supplies',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['mountain', 'forest'], actions: 3 },
  summary: 'Gain 1 to 6 Supplies if a unit of yours ends the Action Phase on The Farm.',
  text: 'As the Action Phase ends, gain 1 die of Supplies if a Player unit stands on The Farm (forest #3).',
  ...rewardAt(id, 'forest-3', function* (game) {
    gain(
      game,
      'supplies',
      yield* rollTotal(game, 1, { rule: id, purpose: 'The harvest', outcome: (die) => sayStock(die, 'supplies') }),
      id,
    );
  }),
};
