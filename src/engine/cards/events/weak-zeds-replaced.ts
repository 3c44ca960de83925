import { nearestFirst } from '../../board/geography';
import { discard } from '../../combat/death';
import type { EventCard } from '../../core/definitions';
import { isOrdinaryZed } from '../../core/roles';
import { inPlay, strengthOf } from '../../core/units';
import { replaceZed } from '../effects/zeds';

const id = 'weak-zeds-replaced';

export const weakZedsReplacedEvent: EventCard = {
  id,
  title: 'Weak Zeds Replaced',
  level: 1,
  act: 4,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'suburbs', 'suburbs'],
  actions: 3,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Zeds of Strength 3 or less are swapped for fresh ones.',
  text: 'Find every ordinary Zed on the map whose current Strength is 3 or less. Starting with the one nearest Town Center, swap each for a new random Zed, full side up and unhurt, on the same space. Draw the new Zed before the old one goes back in the bag. Markers on the old Zed are discarded. A replacement is not replaced again.',
  phase: 'action',
  *atStart(game) {
    const weak = inPlay(game, (unit) => isOrdinaryZed(unit) && strengthOf(game, unit) <= 3);
    for (const zed of nearestFirst(weak)) yield* replaceZed(game, zed, discard, id);
  },
};
