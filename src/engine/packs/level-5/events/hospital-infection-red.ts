import type { EventCard } from '../../../rules/definitions';
import { hospitalInfection } from '../../level-1/effects/tolls';

const id = 'hospital-infection-red';

export const hospitalInfectionRedEvent: EventCard = {
  id,
  title: 'Hospital Infection',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['forest', 'suburbs', 'tunnel'], actions: 3 },
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'Infection rises by 1 for each unit in the Hospital.',
  text: 'As the Zeds Phase starts, Infection rises by 1 for each unit in a Hospital bed or office. Then Elwood Berra is lost, if he is in play.',
  ...hospitalInfection(id, 'zeds'),
};
