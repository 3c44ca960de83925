import type { EventCard } from '../../core/definitions';
import { upgradeZed } from '../effects/zeds';

const id = 'smart-zeds';

export const smartZedsEvent: EventCard = {
  id,
  title: 'Smart Zeds',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'suburbs'],
  actions: 3,
  summary: 'A new Zed. The strongest becomes Smart.',
  text: "Put 1 new Zed on the suburbs Start space. Then put the Smart marker on the ordinary Zed with the highest current Strength anywhere on the map (the new one counts; players break ties). It keeps the marker until it is killed. Whenever the marked Zed attacks, alone or in a mob, the fight gets 1 shift in the Zeds' favour.",
  ruling: 'Another reading gives the shift when it defends as well. Chosen: only when it attacks.',
  phase: 'action',
  atEnd: upgradeZed(id, 'suburbs', 'smart'),
};
