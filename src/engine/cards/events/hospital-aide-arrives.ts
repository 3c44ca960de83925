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
  text: "Put the Elwood Berra marker into play; it is not a unit and takes no space. While it is in play, lower Infection by 1 at the end of every Organization Phase, this round's included.",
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
