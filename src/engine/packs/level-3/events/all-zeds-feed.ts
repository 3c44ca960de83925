import type { EventCard } from '../../../rules/definitions';
import { isOrdinaryZed, isSuperZed } from '../../../rules/roles';
import { feeding } from '../../level-1/effects/zeds';

const id = 'all-zeds-feed';

export const allZedsFeedEvent: EventCard = {
  id,
  title: 'All Zeds Feed',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 0, zeds: ['mountain', 'forest'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Zeds near unguarded homes recover a Hit.',
  text: 'As the Zeds Phase starts, each ordinary Zed and Super-Zed on or next to a Village or Town space that has no fighter recovers 1 Hit. One that has just been reduced turns back to its full side, with 2 Hit markers.',
  ruling: 'Spreaders might be meant too. Here they do not recover.',
  ...feeding(id, (unit) => isOrdinaryZed(unit) || isSuperZed(unit)),
};
