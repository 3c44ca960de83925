import type { EventCard } from '../../core/definitions';
import { ambush } from '../effects/attacks';

const id = 'slow-zeds-ambush';

export const slowZedsAmbushEvent: EventCard = {
  id,
  title: 'Slow Zeds Ambush',
  level: 4,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 0,
  zeds: ['forest', 'highway', 'highway', 'tunnel'],
  actions: 2,
  summary: 'A fighter on the Story track is ambushed.',
  text: "Draw a Story card. The players pick 1 Hero or Civilian unit of any kind on the Story track, not on its Start space and not in Town Center; with none there, nobody is attacked. Roll 2 dice on the Hand-to-hand table, starting from the equal-Strength column and applying only the Terrain shift of that unit's space. The unit takes the Hits shown for the players' side and stays where it is. No Zed takes part and the fight adds no Infection. A Defiant unit stops being Defiant. Then resolve or keep the Story card as usual.",
  ruling: 'Only the blue card of this type says that the target stops being Defiant. Chosen: it does so here too.',
  ...ambush(id),
};
