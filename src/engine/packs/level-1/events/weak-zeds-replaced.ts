import { nearestFirst } from '../../../rules/board/geography';
import { discard } from '../../../rules/combat/death';
import type { EventCard } from '../../../rules/definitions';
import { isOrdinaryZed } from '../../../rules/roles';
import { inPlay, strengthOf } from '../../../rules/units';
import { replaceZed } from '../effects/zeds';

const id = 'weak-zeds-replaced';

export const weakZedsReplacedEvent: EventCard = {
  id,
  title: 'Weak Zeds Replaced',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['highway', 'suburbs', 'suburbs'], actions: 3 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Zeds of Strength 3 or less are swapped for fresh ones.',
  text: 'As the Action Phase starts, each ordinary Zed whose Strength is now 3 or less is swapped for a fresh one from the bag, nearest Town Center first. Its markers are lost, and the fresh one stays however weak it is.',
  phase: 'action',
  *atStart(game) {
    const weak = inPlay(game, (unit) => isOrdinaryZed(unit) && strengthOf(game, unit) <= 3);
    for (const zed of nearestFirst(weak)) yield* replaceZed(game, zed, discard, id);
  },
};
