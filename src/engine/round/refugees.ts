import { inward, isNumbered } from '../board/geography';
import { placeName } from '../board/map';
import { travel } from '../board/movement';
import { blocked } from '../board/stacking';
import { kill } from '../combat/death';
import { DONE, inTurn } from '../core/done';
import type { Flow, Game } from '../core/game';
import { changeKind } from '../core/game';
import { tell } from '../core/report';
import { raiseInfection } from '../core/resources';
import { isFighter, isInPlay, isLooters, isRefugees, isTownsfolk, isVillagers, isZed } from '../core/roles';
import { uninterrupted } from '../core/settle';
import { hasZeds, nameOf, unitsAt, withRole } from '../core/units';
import type { Place, RuleId } from '../core/words';
import type { Unit } from '../core/world';

export function* devour(game: Game, refugees: Unit): Flow {
  const rule = 'refugees.devoured';
  tell(game, rule, `The Zeds devour the ${nameOf(game, refugees)} at ${placeName(refugees.at)}.`, [refugees]);
  yield* uninterrupted(game, () => raiseInfection(game, 2, rule));
  yield* kill(game, refugees, rule);
}

export function makeRefugees(game: Game, villagers: Unit, rule: RuleId): void {
  changeKind(game, villagers, 'refugees', 'refugees');
  tell(game, rule, `The Villagers of ${placeName(villagers.at)} become Refugees.`, [villagers]);
}

/** The next space inward, if Refugees may step onto it. */
export function wayToSafety(game: Game, refugees: Unit): Place | null {
  const next = inward(refugees.at);
  return next && !hasZeds(game, next) && !blocked(game, refugees, refugees.at, next) ? next : null;
}

function isOverrun(game: Game, space: Place): boolean {
  const units = unitsAt(game, space);
  return units.some(isZed) && isNumbered(space) && !units.some((unit) => isFighter(unit) || isLooters(unit));
}

function* fallOnTownsfolk(game: Game, space: Place): Flow {
  for (const refugees of unitsAt(game, space).filter(isRefugees)) {
    if (refugees.at === space && isOverrun(game, space)) yield* devour(game, refugees);
  }
  for (const villagers of unitsAt(game, space).filter(isVillagers)) {
    if (!isVillagers(villagers) || !isOverrun(game, space)) continue;
    makeRefugees(game, villagers, 'zeds.arrive');
    const next = wayToSafety(game, villagers);
    if (next) yield* travel(game, [villagers], [next], 'walk', 'zeds.arrive');
    else yield* devour(game, villagers);
  }
}

/** What becomes of Refugees and Villagers who are left alone with Zeds. */
export const overrun = (game: Game, space: Place): Flow =>
  isOverrun(game, space) && unitsAt(game, space).some(isTownsfolk) ? fallOnTownsfolk(game, space) : DONE;

/** A guard can walk off or die with no Zed arriving, so this is checked whenever the rules come to rest. */
export function overrunUnguarded(game: Game): Flow {
  game.stirred = false;
  return inTurn(withRole(game, isTownsfolk), (unit) => (isInPlay(unit) ? overrun(game, unit.at) : DONE));
}
