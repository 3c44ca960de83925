import { tell } from '../../../kernel/report';
import type { EventCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import { lowerInfection } from '../../../rules/resources';

const id = 'hospital-aide-arrives';

export const hospitalAideArrivesEvent: EventCard = {
  id,
  title: 'Hospital Aide Arrives',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 0, zeds: ['forest', 'tunnel'], actions: 2 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Elwood Berra lowers Infection by 1 each round.',
  text: 'As the Action Phase starts, Elwood Berra joins the Hospital; he is no unit and needs no room. From this round on, Infection drops by 1 as each Organization Phase ends.',
  phase: 'action',
  *atStart(game) {
    startLasting(game, { kind: 'event', id, until: 'game' });
    tell(game, id, 'Elwood Berra joins the Hospital.');
  },
  lasting: {
    *phaseEnd(game, phase) {
      if (phase === 'organization') lowerInfection(game, 1, id);
    },
  },
};
