import { addMarker } from '../../board/markers';
import { scatter } from '../../combat/retreat';
import type { EventCard } from '../../core/definitions';
import { blast } from '../effects/attacks';

const id = 'power-plant-accident';

const PLANT = 'highway-3';

export const powerPlantAccidentEvent: EventCard = {
  id,
  title: 'Power Plant Accident',
  level: 3,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'forest', 'suburbs'],
  actions: 3,
  summary: 'The Power Plant blows up: Hits, Chaos and No Entry.',
  text: 'Every unit at the Nuclear Power Plant (highway #3), of either side, takes 2 Hits and then retreats: Player units toward Town Center, Zeds toward the Start space. Add 1 Chaos marker to that space and put the No Entry marker there; nothing may enter it for the rest of the round.',
  ruling: 'Another reading spares the Zeds. Chosen: every unit is hit, as with Mine Blast.',
  phase: 'zeds',
  *atStart(game) {
    yield* blast(game, PLANT, 2, id);
    yield* scatter(game, PLANT, id);
    addMarker(game, PLANT, 'chaos', id);
  },
};
