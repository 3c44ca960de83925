import { highest } from '../../../kernel/lists';
import { distanceOf, isUnderground } from '../../../rules/board/geography';
import { hit } from '../../../rules/combat/hits';
import { retreat } from '../../../rules/combat/retreat';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { raiseInfection } from '../../../rules/resources';
import { isFighter } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';

const id = 'tunnel-bats';

export const tunnelBatsEvent: EventCard = {
  id,
  title: 'Tunnel Bats',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['forest', 'tunnel', 'tunnel'], actions: 3 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'The fighter deepest in the tunnel is driven back.',
  text: 'As the Action Phase starts, the fighter deepest in the tunnel (you break ties) takes 1 Hit and retreats inward, after Infection rises by 1.',
  ruling: 'The source does not cover an empty tunnel. Here nothing happens, and Infection stays as it is.',
  phase: 'action',
  *atStart(game) {
    const deepest = highest(
      inPlay(game, (unit) => isFighter(unit) && isUnderground(unit.at)),
      (unit) => distanceOf(unit.at),
    );
    const unit = yield* chooseUnit(game, { rule: id, prompt: 'Whom do the bats attack?' }, deepest);
    if (!unit) return;
    yield* raiseInfection(game, 1, id);
    if (isUnderground(unit.at)) yield* hit(game, unit, 1, id);
    if (isUnderground(unit.at)) yield* retreat(game, [unit], 'inward', id);
  },
};
