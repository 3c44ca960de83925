import type { EventCard } from '../../../rules/definitions';
import { upgradeZed } from '../effects/zeds';

const id = 'tenacious-zeds';

export const tenaciousZedsEvent: EventCard = {
  id,
  title: 'Tenacious Zeds',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['mountain', 'mountain'], actions: 3 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed comes. The strongest turns Tenacious: half of all Hits miss it.',
  text: 'As the Zeds Phase starts, a new Zed comes to the mountain Start space. Then the ordinary Zed with the highest Strength on the map (you break ties) is Tenacious until it is killed: it rolls 1 die for each Hit, and 1-3 cancels the Hit.',
  phase: 'zeds',
  atStart: upgradeZed(id, 'mountain', 'tenacious'),
};
