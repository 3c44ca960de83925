import { distanceOf, isUnderground } from '../../board/geography';
import { hit } from '../../combat/hits';
import { retreat } from '../../combat/retreat';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import { highest } from '../../core/lists';
import { raiseInfection } from '../../core/resources';
import { isFighter } from '../../core/roles';
import { inPlay } from '../../core/units';

const id = 'tunnel-bats';

export const tunnelBatsEvent: EventCard = {
  id,
  title: 'Tunnel Bats',
  level: 4,
  act: 1,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['forest', 'tunnel', 'tunnel'],
  actions: 3,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'The fighter deepest in the tunnel is driven back.',
  text: 'Find the Hero or Civilian unit on the tunnel track that is farthest from Town Center (players break ties). Raise Infection by 1; that unit then takes 1 Hit and retreats toward Town Center. With no such unit in the tunnel, none of this happens.',
  ruling: 'Whether Infection rises when the tunnel has no such unit is not stated. Chosen: it does not.',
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
