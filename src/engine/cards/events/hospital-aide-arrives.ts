import type { EventCard } from '../../core/definitions';
import { tell } from '../../core/report';
import { lowerInfection } from '../../core/resources';
import { startLasting } from '../../core/uses';

const id = 'hospital-aide-arrives';

export const hospitalAideArrivesEvent: EventCard = {
  id,
  title: 'Hospital Aide Arrives',
  level: 4,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 0,
  zeds: ['forest', 'tunnel'],
  actions: 2,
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
