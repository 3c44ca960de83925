import type { EventCard } from '../../../rules/definitions';
import { rollForSetback } from '../../research/setback';

const id = 'lab-accident';

export const labAccidentEvent: EventCard = {
  id,
  title: 'Lab Accident',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['highway', 'tunnel', 'tunnel'], actions: 2 },
  summary: 'Research will probably take 1 card longer.',
  text: 'As the Action Phase starts, roll 1 die. On 1-5 a random early Research card from outside this game goes on top of the Research deck.',
  phase: 'action',
  atStart: (game) => rollForSetback(game, id),
};
