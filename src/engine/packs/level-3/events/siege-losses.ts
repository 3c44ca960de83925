import { numberOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { payPoints } from '../../level-1/effects/tolls';

const id = 'siege-losses';

export const siegeLossesEvent: EventCard = {
  id,
  title: 'Siege Losses',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 2, zeds: ['highway', 'suburbs', 'forest'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Each Zed on a space numbered 0 to 2 costs you 1 Supply, 1 Ammo or 1 Hit.',
  text: 'As the Action Phase starts, pay 1 point for each Zed of any kind on a #0, #1 or #2 space. Each point is 1 Supplies or 1 Ammo, while they last, or 1 Hit on a fighter of your choice.',
  phase: 'action',
  atStart: (game) =>
    payPoints(
      game,
      inPlay(game, (unit) => isZed(unit) && (numberOf(unit.at) ?? Infinity) <= 2).length,
      ['supplies', 'ammo', 'hit'],
      id,
    ),
};
