import { chaosSpaces, hasChaos, removeMarker } from '../board/markers';
import { DONE, inTurn } from '../core/done';
import type { Flow, Game } from '../core/game';
import { forgetUnits } from '../core/game';
import { askAll } from '../core/listeners';
import { lowerInfection, raiseInfection } from '../core/resources';
import { isLooters, isPlayerUnit } from '../core/roles';
import { hasTrait, hasZeds, unitsAt } from '../core/units';
import type { Place } from '../core/words';

const rule = 'organization.order';

function restoreOrder(game: Game, space: Place): Flow {
  const keepers = unitsAt(game, space).filter(
    (unit) => (isPlayerUnit(unit) || isLooters(unit)) && !hasTrait(game, unit, 'animal'),
  );
  if (keepers.length === 0 || hasZeds(game, space) || !hasChaos(game, space)) return DONE;
  removeMarker(game, space, 'chaos', rule);
  const change = Math.min(1, ...askAll(game, 'orderInfection', keepers));
  if (change >= 0) return raiseInfection(game, change, rule);
  lowerInfection(game, -change, rule);
  return DONE;
}

export const organizationPhase = (game: Game): Flow => inTurn(chaosSpaces(game), (space) => restoreOrder(game, space));

export function endRound(game: Game): void {
  const { world } = game;
  game.markers.forEach((markers, space) => {
    if (markers.includes('no-entry')) removeMarker(game, space, 'no-entry', 'board.no-entry');
  });
  world.lasting = world.lasting.filter((effect) => effect.until === 'game');
  world.used.round = [];
  for (const unit of world.units) {
    if (unit.thisRound.length > 0) unit.thisRound = [];
    unit.granted = 0;
  }
  // Dead Zeds are forgotten, so that a long game costs no more per action than a short one.
  forgetUnits(game, (unit) => unit.id.startsWith('zed-'));
}
