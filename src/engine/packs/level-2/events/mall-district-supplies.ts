import type { EventCard } from '../../../rules/definitions';
import { gaining, rewardAt } from '../../level-1/effects/rewards';

const id = 'mall-district-supplies';

export const mallDistrictSuppliesEvent: EventCard = {
  id,
  title: 'Mall District Supplies',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 'die', zeds: ['highway', 'mountain'], actions: 2 },
  summary: 'Gain 4 Supplies if a unit of yours ends the Action Phase on the Mall District.',
  text: 'As the Action Phase ends, gain 4 Supplies if a Player unit stands on the Mall District (forest #0).',
  ...rewardAt(id, 'forest-0', gaining(id, { supplies: 4 })),
};
