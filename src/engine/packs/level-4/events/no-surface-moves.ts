import { refuse } from '../../../kernel/refusal';
import { isUnderground } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';

const id = 'no-surface-moves';

export const noSurfaceMovesEvent: EventCard = {
  id,
  title: 'No Surface Moves',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 2, zeds: ['all'], actions: 1 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Nobody above ground may take a Move Action.',
  text: 'In this Action Phase only units in the tunnel may take a Move Action. Town Center, the Hospital and the Laboratory are above ground.',
  ruling: 'The source does not cover moves out of the tunnel. Here only the space where a move begins counts.',
  phase: 'action',
  hooks: {
    grounded: (_, unit) =>
      !isUnderground(unit.at) && refuse(id, 'Nobody above ground may take a Move Action in this phase.'),
  },
};
