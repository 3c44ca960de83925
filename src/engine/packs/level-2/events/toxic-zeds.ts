import type { EventCard } from '../../../rules/definitions';
import { upgradeZed } from '../../level-1/effects/zeds';

const id = 'toxic-zeds';

export const toxicZedsEvent: EventCard = {
  id,
  title: 'Toxic Zeds',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['forest', 'forest'], actions: 2 },
  summary: 'A new Zed comes. The strongest turns Toxic: fighting it adds 3 Infection.',
  text: 'As the Action Phase starts, a new Zed comes to the highway Start space. Then the ordinary Zed with the highest Strength on the map (you break ties) is Toxic until it is killed: Hand-to-hand with it raises Infection by 3, not 1.',
  ruling:
    'The card activates the forest but places its Zed on the highway, which may be a slip in the source. Both are kept.',
  phase: 'action',
  atStart: upgradeZed(id, 'highway', 'toxic'),
};
