import type { EventCard } from '../../core/definitions';
import { rollForSetback } from '../effects/tolls';

const id = 'lab-accident';

export const labAccidentEvent: EventCard = {
  id,
  title: 'Lab Accident',
  level: 4,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'tunnel', 'tunnel'],
  actions: 2,
  summary: 'The Research deck will probably grow.',
  text: 'Roll 1 die. On 1-5, take a random early-stage Research card that is not already in this game and put it face down on top of the Research deck. On 6, the deck is left alone.',
  phase: 'action',
  atStart: (game) => rollForSetback(game, id),
};
