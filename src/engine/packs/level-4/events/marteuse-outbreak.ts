import type { EventCard } from '../../../rules/definitions';
import { MAX_INFECTION, raiseInfection } from '../../../rules/resources';

const id = 'marteuse-outbreak';

export const marteuseOutbreakEvent: EventCard = {
  id,
  title: 'Marteuse Outbreak',
  act: 2,
  kind: 'special',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 0, zeds: ['highway', 'mountain', 'tunnel'], actions: 1 },
  pressure: { kinds: ['move', 'place'], at: 'end' },
  summary: 'Infection jumps to 13, so a Super-Zed rises.',
  text: 'As the Infection Phase ends, Infection goes to 13. The Unchecked Outbreak follows in full, with its drop of 2 dice.',
  phase: 'infection',
  atEnd: (game) => raiseInfection(game, MAX_INFECTION, id),
};
