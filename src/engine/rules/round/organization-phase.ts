import { askAll } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { chaosSpaces, hasChaos, removeMarker } from '../board/markers';
import { indexUnits } from '../game';
import { lowerInfection, raiseInfection } from '../resources';
import { isLooters, isPlayerUnit } from '../roles';
import { hasTrait, hasZeds, unitsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';

export const infectionForOrder = (game: Game, keepers: readonly Unit[]): number =>
  Math.min(1, ...askAll(game, 'orderInfection', keepers));

const rule = 'organization.order';

export const keepsOrder = (game: Game, unit: Unit): boolean =>
  (isPlayerUnit(unit) || isLooters(unit)) && !hasTrait(game, unit, 'animal');

function* restoreOrder(game: Game, space: Place): Flow {
  const keepers = unitsAt(game, space).filter((unit) => keepsOrder(game, unit));
  if (keepers.length === 0 || hasZeds(game, space) || !hasChaos(game, space)) return;
  removeMarker(game, space, 'chaos', rule);
  const change = infectionForOrder(game, keepers);
  if (change >= 0) yield* raiseInfection(game, change, rule);
  else lowerInfection(game, -change, rule);
}

export function* organizationPhase(game: Game): Flow {
  for (const space of chaosSpaces(game)) yield* restoreOrder(game, space);
}

export function endRound(game: Game): void {
  const { world } = game;
  for (const space of Object.keys(world.markers)) removeMarker(game, space, 'no-entry', 'board.no-entry');
  world.lasting = world.lasting.filter((effect) => effect.until === 'game');
  world.thisRound = {};
  for (const unit of world.units) {
    unit.thisRound = {};
    unit.granted = 0;
  }
  // Dead Zeds are forgotten, so that a long game costs no more per action than a short one.
  const forgotten = unitsAt(game, 'gone').filter(({ id }) => id.startsWith('zed-'));
  if (forgotten.length === 0) return;
  world.units = world.units.filter((unit) => !forgotten.includes(unit));
  indexUnits(game);
}
