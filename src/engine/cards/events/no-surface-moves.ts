import { isUnderground } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { refuse } from '../../core/words';

const id = 'no-surface-moves';

export const noSurfaceMovesEvent: EventCard = {
  id,
  title: 'No Surface Moves',
  level: 4,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: false,
  eat: 2,
  zeds: ['all'],
  actions: 1,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Nobody above ground may take a Move Action.',
  text: 'In this Action Phase no unit that is above ground (on the forest, mountain, highway or suburbs track, or in Town Center, the Hospital or the Laboratory) may take a Move Action. Units on the tunnel track move as usual.',
  ruling:
    'Moves between the tunnel and Town Center are not covered. Chosen: only the space where the move begins matters.',
  phase: 'action',
  hooks: {
    grounded: (_, unit) =>
      !isUnderground(unit.at) && refuse(id, 'Nobody above ground may take a Move Action in this phase.'),
  },
};
