import { spreadChaos } from '../../../rules/board/markers';
import { scatter } from '../../../rules/combat/retreat';
import type { EventCard } from '../../../rules/definitions';
import { blast } from '../../level-1/effects/attacks';

const id = 'power-plant-accident';

const PLANT = 'highway-3';

export const powerPlantAccidentEvent: EventCard = {
  id,
  title: 'Power Plant Accident',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['highway', 'forest', 'suburbs'], actions: 3 },
  summary: 'All at the Power Plant take 2 Hits and retreat. It gets Chaos, and is closed this round.',
  text: 'As the Zeds Phase starts, every unit at the Nuclear Power Plant (highway #3) takes 2 Hits. Fighters then retreat inward, Zeds and Looters outward. The Plant gets 1 more Chaos marker, and has No Entry until the round ends.',
  ruling: 'One reading spares the Zeds. Here they are hit, as in Mine Blast.',
  phase: 'zeds',
  *atStart(game) {
    yield* blast(game, PLANT, 2, id);
    yield* scatter(game, PLANT, id);
    yield* spreadChaos(game, PLANT, id);
  },
};
