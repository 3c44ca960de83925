import type { EventCard } from '../../core/definitions';
import { newHero } from '../effects/rewards';

const id = 'new-hero-blue';

export const newHeroBlueEvent: EventCard = {
  id,
  title: 'New Hero',
  level: 1,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 0,
  zeds: ['highway', 'suburbs', 'forest'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A random Hero joins the defence.',
  text: 'Draw 1 Hero at random from those allowed at this level that are neither in play nor in the Cemetery. After seeing who it is, the players put it in Town Center or on any Start space. With no such Hero left, nobody arrives.',
  phase: 'action',
  atStart: newHero(id),
};
