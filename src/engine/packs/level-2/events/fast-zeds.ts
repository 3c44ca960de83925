import type { EventCard } from '../../../rules/definitions';
import { upgradeZed } from '../../level-1/effects/zeds';

const id = 'fast-zeds';

export const fastZedsEvent: EventCard = {
  id,
  title: 'Fast Zeds',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['forest', 'forest'], actions: 2 },
  pressure: { kinds: ['place'], at: 'after' },
  summary: 'A new Zed comes. The strongest turns Fast: it moves twice.',
  text: 'As the Zeds Phase starts, a new Zed comes to the forest Start space. Then the ordinary Zed with the highest Strength on the map (you break ties) is Fast until it is killed: whenever its track activates, it moves once more, alone, after the other Zeds.',
  ruling: 'The source is silent on BRAINS! rounds. Here they have no second move.',
  phase: 'zeds',
  atStart: upgradeZed(id, 'forest', 'fast'),
};
