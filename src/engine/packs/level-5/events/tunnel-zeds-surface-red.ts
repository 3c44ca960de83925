import type { EventCard } from '../../../rules/definitions';
import { tunnelZedsSurface } from '../../tunnel/surfacing';

const id = 'tunnel-zeds-surface-red';

export const tunnelZedsSurfaceRedEvent: EventCard = {
  id,
  title: 'Tunnel Zeds Surface',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['tunnel', 'tunnel'], actions: 3 },
  summary: 'Zeds deep in the tunnel come up on the surface.',
  text: 'As the Zeds Phase ends, each Zed on tunnel #7 to #3, outermost first, tries to surface: from #7 at Farmingdale University, #6 at the Nuclear Power Plant, #4 at Lucky Strike Mine, and #5 and #3 at The Farm. One in the Catacombs must first make its Catacombs roll, and goes no further if it gets lost. A Zed with no room above stays below; one that comes up attacks or takes the space as usual.',
  ruling:
    'The Catacombs roll might be for every Zed. Here only those in the Catacombs make it. The exits are taken from the Level IV card of this name.',
  ...tunnelZedsSurface(id),
};
