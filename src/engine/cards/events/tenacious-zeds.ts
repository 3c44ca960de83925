import type { EventCard } from '../../core/definitions';
import { upgradeZed } from '../effects/zeds';

const id = 'tenacious-zeds';

export const tenaciousZedsEvent: EventCard = {
  id,
  title: 'Tenacious Zeds',
  level: 1,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['mountain', 'mountain'],
  actions: 3,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed. The strongest becomes Tenacious.',
  text: 'Put 1 new Zed on the mountain Start space. Then put the Tenacious marker on the ordinary Zed with the highest current Strength anywhere on the map (the new one counts; players break ties). It keeps the marker until it is killed. Roll 1 die for each Hit the marked Zed would take: on 1-3 that Hit is cancelled.',
  phase: 'zeds',
  atStart: upgradeZed(id, 'mountain', 'tenacious'),
};
