import type { EventCard } from '../../../rules/definitions';
import { isOrdinaryZed } from '../../../rules/roles';
import { feeding } from '../../level-1/effects/zeds';

const id = 'ordinary-zeds-feed';

export const ordinaryZedsFeedEvent: EventCard = {
  id,
  title: 'Ordinary Zeds Feed',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['tunnel', 'tunnel', 'highway'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Ordinary Zeds near unguarded homes recover a Hit.',
  text: 'As the Zeds Phase starts, each ordinary Zed on or next to a Village or Town space that has no fighter recovers 1 Hit. One that has just been reduced turns back to its full side, with 2 Hit markers.',
  ...feeding(id, isOrdinaryZed),
};
