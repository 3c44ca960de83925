import type { EventCard } from '../../core/definitions';
import { brains } from '../effects/zeds';

const id = 'brains-4';

export const brains4Event: EventCard = {
  id,
  title: 'BRAINS!',
  level: 3,
  act: 2,
  kind: 'special',
  refugeeMoves: 0,
  outbreak: false,
  eat: 0,
  zeds: ['all'],
  actions: 0,
  pressure: { kinds: ['place'], at: 'before' },
  summary: '4 Infection. Every track moves, and winners press on.',
  text: 'This card replaces the normal round: there is no PRFN phase, Infection Phase, Eat Phase or Action Phase. Raise Infection by 4. Then activate every track once, in an order the players choose. A Zed or mob that wins a Hand-to-hand fight at once advances again, and goes on doing so for as long as it keeps fighting and winning. Finish with the Organization Phase.',
  ruling:
    'It is not certain that Looters, Rangers and the National Guard lose their PRFN move and Spreaders their Infection this round, nor that the Organization Phase is played. Chosen: those are all lost, and the Organization Phase is played.',
  ...brains(id, 4),
};
