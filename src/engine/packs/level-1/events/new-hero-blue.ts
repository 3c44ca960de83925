import type { EventCard } from '../../../rules/definitions';
import { newHero } from '../effects/rewards';

const id = 'new-hero-blue';

export const newHeroBlueEvent: EventCard = {
  id,
  title: 'New Hero',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['highway', 'suburbs', 'forest'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A random Hero joins the defence.',
  text: 'As the Action Phase starts, a random Hero of this level or lower arrives, if one is neither in play nor in the Cemetery. See who it is, then pick Town Center or a Start space.',
  phase: 'action',
  atStart: newHero(id),
};
