import { numberOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { isZed } from '../../core/roles';
import { inPlay } from '../../core/units';
import { payPoints } from '../effects/tolls';

const id = 'siege-losses';

export const siegeLossesEvent: EventCard = {
  id,
  title: 'Siege Losses',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 2,
  zeds: ['highway', 'suburbs', 'forest'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Pay 1 for each Zed near town: Supplies, Ammo or Hits.',
  text: 'Count the Zeds, Super-Zeds and Spreaders on spaces #0, #1 and #2 of all tracks. The players must pay that many points, split as they like: each point is 1 of their Supplies, 1 Ammo, or 1 Hit on a Hero or Civilian unit of their choice. Resources they do not have cannot be used to pay.',
  phase: 'action',
  atStart: (game) =>
    payPoints(
      game,
      inPlay(game, (unit) => isZed(unit) && (numberOf(unit.at) ?? Infinity) <= 2).length,
      ['supplies', 'ammo', 'hit'],
      id,
    ),
};
