import type { EventCard } from '../../../rules/definitions';
import { isFighter } from '../../../rules/roles';

const id = 'get-moving';

export const getMovingEvent: EventCard = {
  id,
  title: 'Get Moving',
  act: 1,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 2, outbreak: false, eat: 'die', zeds: ['forest', 'mountain'], actions: 4 },
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'Moves that start in Town Center are free.',
  text: 'In this Action Phase a fighter pays no Action for a move that starts in Town Center. There is no limit to such moves, and one may end in an attack. A move that only passes through is paid as usual.',
  ruling: 'Trains pay as usual.',
  phase: 'action',
  hooks: { freeMove: (_, { unit }) => isFighter(unit) && unit.at === 'center' },
};
