import type { EventCard } from '../../core/definitions';
import { isOrdinaryZed } from '../../core/roles';
import { feeding } from '../effects/zeds';

const id = 'ordinary-zeds-feed';

export const ordinaryZedsFeedEvent: EventCard = {
  id,
  title: 'Ordinary Zeds Feed',
  level: 4,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['tunnel', 'tunnel', 'highway'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Ordinary Zeds near unguarded homes recover a Hit.',
  text: 'Look at each Town space and Village that holds no Hero or Civilian unit. Every ordinary Zed (no Super-Zed or Spreader) on or next to at least one such space heals once: it removes 1 Hit marker; one on its reduced side with no marker instead turns to its full side with 2 Hit markers; an unhurt one gains nothing.',
  ...feeding(id, isOrdinaryZed),
};
