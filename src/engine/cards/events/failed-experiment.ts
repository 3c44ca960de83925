import type { EventCard } from '../../core/definitions';
import { rollForSetback, rollInfection } from '../effects/tolls';

const id = 'failed-experiment';

export const failedExperimentEvent: EventCard = {
  id,
  title: 'Failed Experiment',
  level: 5,
  act: 2,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['forest', 'forest', 'suburbs', 'suburbs'],
  actions: 2,
  summary: 'The Research deck may grow, and Infection rises.',
  text: 'Roll 1 die. On 1-5, take a random early-stage Research card that is not already in this game and put it face down on top of the Research deck. On 6, the deck is left alone. Whatever was rolled, roll another die and raise Infection by the result.',
  ruling: 'The rise in Infection could belong to the result of 6 only. Chosen: it always happens.',
  phase: 'zeds',
  *atStart(game) {
    yield* rollForSetback(game, id);
    yield* rollInfection(game, id);
  },
};
