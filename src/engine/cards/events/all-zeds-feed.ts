import type { EventCard } from '../../core/definitions';
import { isOrdinaryZed, isSuperZed } from '../../core/roles';
import { feeding } from '../effects/zeds';

const id = 'all-zeds-feed';

export const allZedsFeedEvent: EventCard = {
  id,
  title: 'All Zeds Feed',
  level: 3,
  act: 4,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 0,
  zeds: ['mountain', 'forest'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Zeds near unguarded homes recover a Hit.',
  text: 'Look at each Town space and Village that holds no Hero or Civilian unit. Every ordinary Zed and Super-Zed on or next to at least one such space heals once: it removes 1 Hit marker; one on its reduced side with no marker instead turns to its full side with 2 Hit markers; an unhurt one gains nothing.',
  ruling: 'Spreaders may be meant to heal too. Chosen: they do not.',
  ...feeding(id, (unit) => isOrdinaryZed(unit) || isSuperZed(unit)),
};
