import { chaosSpaces, hasChaos, removeMarker } from '../board/markers';
import type { Flow, Game } from '../core/game';
import { indexUnits } from '../core/game';
import { askAll } from '../core/listeners';
import { lowerInfection, raiseInfection } from '../core/resources';
import { isLooters, isPlayerUnit } from '../core/roles';
import { hasTrait, hasZeds, unitsAt } from '../core/units';
import type { Place } from '../core/words';

const rule = 'organization.order';

function* restoreOrder(game: Game, space: Place): Flow {
  const keepers = unitsAt(game, space).filter(
    (unit) => (isPlayerUnit(unit) || isLooters(unit)) && !hasTrait(game, unit, 'animal'),
  );
  if (keepers.length === 0 || hasZeds(game, space) || !hasChaos(game, space)) return;
  removeMarker(game, space, 'chaos', rule);
  const change = Math.min(1, ...askAll(game, 'orderInfection', keepers));
  if (change < 0) lowerInfection(game, -change, rule);
  else yield* raiseInfection(game, change, rule);
}

export function* organizationPhase(game: Game): Flow {
  for (const space of chaosSpaces(game)) yield* restoreOrder(game, space);
}

export function endRound(game: Game): void {
  const { world } = game;
  for (const space of game.markers.keys()) removeMarker(game, space, 'no-entry', 'board.no-entry');
  world.lasting = world.lasting.filter((effect) => effect.until === 'game');
  world.used.round = [];
  for (const unit of world.units) {
    unit.thisRound = [];
    unit.granted = 0;
  }
  // Dead Zeds are forgotten, so that a long game costs no more per action than a short one.
  const remembered = world.units.filter((unit) => unit.at !== 'gone' || !unit.id.startsWith('zed-'));
  if (remembered.length === world.units.length) return;
  world.units = remembered;
  indexUnits(game);
}
