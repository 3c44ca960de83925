import type { EventCard } from '../../core/definitions';
import { raiseInfection } from '../../core/resources';
import { MAX_INFECTION } from '../../core/settle';
import { clearZedHits } from '../../units/zeds/recovery';

const id = 'unchecked-outbreak';

export const uncheckedOutbreakEvent: EventCard = {
  id,
  title: 'Unchecked Outbreak',
  level: 2,
  act: 4,
  kind: 'special',
  refugeeMoves: 1,
  outbreak: false,
  eat: 'die',
  zeds: ['all'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection jumps to 13. All Zeds shed their Hits.',
  text: 'Set Infection to 13 and resolve a complete Unchecked Outbreak, including its usual 2-dice drop in Infection. Take every Hit marker off every Zed, Super-Zed and Spreader; this turns none of them back to its full side.',
  phase: 'zeds',
  *atStart(game) {
    yield* raiseInfection(game, MAX_INFECTION, id);
    clearZedHits(game, id);
  },
};
