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
  text: 'As the Zeds Phase starts, each ordinary Zed and Super-Zed on or next to a Village or Town space that has no fighter recovers 1 Hit. One that has just been reduced turns back to its full side, with 2 Hit markers.',
  ruling: 'Spreaders might be meant too. Here they do not recover.',
  ...feeding(id, (unit) => isOrdinaryZed(unit) || isSuperZed(unit)),
};
