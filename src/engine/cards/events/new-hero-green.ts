import type { EventCard } from '../../core/definitions';
import { newHero } from '../effects/rewards';

const id = 'new-hero-green';

export const newHeroGreenEvent: EventCard = {
  id,
  title: 'New Hero',
  level: 2,
  act: 2,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['forest', 'suburbs', 'highway'],
  actions: 2,
  summary: 'A random Hero joins the defence.',
  text: 'Draw 1 Hero at random from those allowed at this level that are neither in play nor in the Cemetery. After seeing who it is, the players put it in Town Center or on any Start space. With no such Hero left, nobody arrives.',
  phase: 'action',
  atStart: newHero(id),
};
