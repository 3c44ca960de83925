import type { EventCard } from '../../../rules/definitions';
import { MAX_INFECTION, raiseInfection } from '../../../rules/resources';
import { clearZedHits } from '../../level-1/effects/recovery';

const id = 'unchecked-outbreak';

export const uncheckedOutbreakEvent: EventCard = {
  id,
  title: 'Unchecked Outbreak',
  act: 4,
  kind: 'special',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 'die', zeds: ['all'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection jumps to 13, so a Super-Zed rises. All Zeds lose their Hit markers.',
  text: 'As the Zeds Phase starts, Infection goes to 13. The Unchecked Outbreak follows in full, with its drop of 2 dice. Then every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  phase: 'zeds',
  *atStart(game) {
    yield* raiseInfection(game, MAX_INFECTION, id);
    clearZedHits(game, id);
  },
};
