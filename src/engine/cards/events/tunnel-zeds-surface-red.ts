import type { EventCard } from '../../core/definitions';
import { tunnelZedsSurface } from '../effects/surfacing';

const id = 'tunnel-zeds-surface-red';

export const tunnelZedsSurfaceRedEvent: EventCard = {
  id,
  title: 'Tunnel Zeds Surface',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['tunnel', 'tunnel'],
  actions: 3,
  summary: 'Zeds deep in the tunnel come up on the surface.',
  text: 'At the end of the Zeds Phase each Zed on tunnel #3 to #7, taken one at a time from #7 inward, tries to move above ground: #7 to Farmingdale University, #6 to the Nuclear Power Plant, #5 to The Farm, #4 to Lucky Strike Mine, #3 to The Farm. A Zed in the Catacombs (#3 and #5) first makes a Catacombs roll (1 die): on 1-3 it leaves; on 4-5 it stays; on 6 roll again and move it to the tunnel space with that number, where it attacks any Player unit and moves no further (it stays if that space is full, and is removed from the map if the number is that of its own space). A Zed stays where it is if its destination has no room under the stacking limit. One that arrives attacks any Player unit there, or else takes the space as usual.',
  ruling:
    'It is unclear whether every Zed makes the Catacombs roll. Chosen: only those in the Catacombs do. The pairing of spaces is also not spelled out for this card. Chosen: the same as on the orange card.',
  ...tunnelZedsSurface(id),
};
