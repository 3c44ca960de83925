import type { EventCard } from '../../core/definitions';
import { upgradeZed } from '../effects/zeds';

const id = 'toxic-zeds';

export const toxicZedsEvent: EventCard = {
  id,
  title: 'Toxic Zeds',
  level: 2,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['forest', 'forest'],
  actions: 2,
  summary: 'A new Zed. The strongest becomes Toxic.',
  text: 'Put 1 new Zed on the highway Start space. Then put the Toxic marker on the ordinary Zed with the highest current Strength anywhere on the map (the new one counts; players break ties). It keeps the marker until it is killed. Each Hand-to-hand fight involving the marked Zed raises Infection by 3 instead of 1.',
  ruling:
    'The other three marker cards put their Zed on the track they activate; this one activates the forest but places on the highway, so one of the two may be misrecorded. Chosen: both as given here.',
  phase: 'action',
  atStart: upgradeZed(id, 'highway', 'toxic'),
};
