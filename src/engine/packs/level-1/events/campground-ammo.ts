import type { EventCard } from '../../../rules/definitions';
import { gaining, rewardAt } from '../effects/rewards';

const id = 'campground-ammo';

export const campgroundAmmoEvent: EventCard = {
  id,
  title: 'Campground Ammo',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 'die', zeds: ['mountain', 'suburbs'], actions: 3 },
  summary: 'Gain 2 Ammo if a unit of yours ends the Action Phase on the Campground.',
  text: 'As the Action Phase ends, gain 2 Ammo if a Player unit stands on the Campground (mountain #2).',
  ...rewardAt(id, 'mountain-2', gaining(id, { ammo: 2 })),
};
