import { scatter } from '../../../rules/combat/retreat';
import type { EventCard } from '../../../rules/definitions';
import { blast } from '../effects/attacks';

const id = 'mine-blast';

export const mineBlastEvent: EventCard = {
  id,
  title: 'Mine Blast',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['mountain', 'suburbs', 'highway'], actions: 2 },
  summary: 'All at the Mine take 1 Hit and retreat. It is closed this round.',
  text: 'As the Zeds Phase starts, every unit at Lucky Strike Mine (mountain #4) takes 1 Hit. Fighters then retreat inward, Zeds and Looters outward. The Mine has No Entry until the round ends.',
  ruling: 'The source does not mention Refugees and Looters. Here they are hit too.',
  phase: 'zeds',
  *atStart(game) {
    yield* blast(game, 'mountain-4', 1, id);
    yield* scatter(game, 'mountain-4', id);
  },
};
