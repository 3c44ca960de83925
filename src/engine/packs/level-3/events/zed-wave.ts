import type { EventCard } from '../../../rules/definitions';
import { zedOnEveryStart } from '../../level-1/effects/zeds';

const id = 'zed-wave';

export const zedWaveEvent: EventCard = {
  id,
  title: 'Zed Wave',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['all'], actions: 3 },
  summary: 'A new Zed on every track.',
  text: 'As the Zeds Phase starts, a new Zed comes to every Start space. One that finds its space full goes to another Start space.',
  phase: 'zeds',
  atStart: (game) => zedOnEveryStart(game, id),
};
