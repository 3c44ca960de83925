import type { EventCard } from '../../../rules/definitions';
import { hospitalInfection } from '../../level-1/effects/tolls';

const id = 'hospital-infection-orange';

export const hospitalInfectionOrangeEvent: EventCard = {
  id,
  title: 'Hospital Infection',
  act: 4,
  kind: 'normal',
  numbers: {
    refugeeMoves: 1,
    outbreak: true,
    eat: 'die',
    zeds: ['suburbs', 'suburbs', 'tunnel', 'tunnel'],
    actions: 3,
  },
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'Infection rises by 1 for each unit in the Hospital.',
  text: 'As the Infection Phase starts, before Spreaders and the Outbreak check, Infection rises by 1 for each unit in a Hospital bed or office. Then Elwood Berra is lost, if he is in play.',
  ...hospitalInfection(id, 'infection'),
};
