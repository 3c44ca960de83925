import type { EventCard } from '../../../rules/definitions';
import { ambush } from '../effects/attacks';

const id = 'ambush-from-below';

export const ambushFromBelowEvent: EventCard = {
  id,
  title: 'Ambush From Below',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 0, zeds: ['highway', 'suburbs', 'mountain'], actions: 2 },
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'A Story card picks a track. One of your fighters there is ambushed.',
  text: 'As the Zeds Phase starts, draw a Story card and pick a fighter on a numbered space of the Story track, if there is one. Roll on the Equal column of the Hand-to-hand table, shifted by Terrain alone. The fighter takes its Hits, stays where it is and is no longer Defiant. Infection does not rise. The Story card then has its own effect.',
  ...ambush(id),
};
