import type { EventCard } from '../../../rules/definitions';
import { newHero } from '../../level-1/effects/rewards';

const id = 'new-hero-green';

export const newHeroGreenEvent: EventCard = {
  id,
  title: 'New Hero',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['forest', 'suburbs', 'highway'], actions: 2 },
  summary: 'A random Hero joins the defence.',
  text: 'As the Action Phase starts, a random Hero of this level or lower arrives, if one is neither in play nor in the Cemetery. See who it is, then pick Town Center or a Start space.',
  phase: 'action',
  atStart: newHero(id),
};
