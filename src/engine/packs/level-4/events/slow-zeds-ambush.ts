import type { EventCard } from '../../../rules/definitions';
import { ambush } from '../../level-1/effects/attacks';

const id = 'slow-zeds-ambush';

export const slowZedsAmbushEvent: EventCard = {
  id,
  title: 'Slow Zeds Ambush',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 0, zeds: ['forest', 'highway', 'highway', 'tunnel'], actions: 2 },
  summary: 'A Story card picks a track. One of your fighters there is ambushed.',
  text: 'As the Zeds Phase starts, draw a Story card and pick a fighter on a numbered space of the Story track, if there is one. Roll on the Equal column of the Hand-to-hand table, shifted by Terrain alone. The fighter takes its Hits, stays where it is and is no longer Defiant. Infection does not rise. The Story card then has its own effect.',
  ruling: 'Only Ambush From Below is known to end Defiance. Here every ambush does.',
  ...ambush(id),
};
