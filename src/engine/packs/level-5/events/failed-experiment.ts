import type { EventCard } from '../../../rules/definitions';
import { rollInfection } from '../../level-1/effects/tolls';
import { rollForSetback } from '../../research/setback';

const id = 'failed-experiment';

export const failedExperimentEvent: EventCard = {
  id,
  title: 'Failed Experiment',
  act: 2,
  kind: 'normal',
  numbers: {
    refugeeMoves: 2,
    outbreak: true,
    eat: 'die',
    zeds: ['forest', 'forest', 'suburbs', 'suburbs'],
    actions: 2,
  },
  summary: 'Research may take 1 card longer, and Infection rises by 1 to 6.',
  text: 'As the Zeds Phase starts, roll 1 die. On 1-5 a random early Research card from outside this game goes on top of the Research deck. Then Infection rises by another die.',
  ruling: 'The rise might be for a 6 alone. Here it always comes.',
  phase: 'zeds',
  *atStart(game) {
    yield* rollForSetback(game, id);
    yield* rollInfection(game, id);
  },
};
