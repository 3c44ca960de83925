import { uninterrupted } from '../../kernel/consequences';
import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { inward, isNumbered } from '../board/geography';
import { placeName } from '../board/map';
import { travel } from '../board/movement';
import { blocked } from '../board/stacking';
import { kill } from '../combat/death';
import { indexUnits } from '../game';
import { raiseInfection } from '../resources';
import { isFighter, isLooters, isRefugees, isTownsfolk, isVillagers, isZed } from '../roles';
import { hasZeds, inPlay, nameOf, unitsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';

export function* devour(game: Game, refugees: Unit): Flow {
  const rule = 'refugees.devoured';
  tell(game, rule, `The Zeds devour the ${nameOf(game, refugees)} at ${placeName(refugees.at)}.`, [refugees]);
  yield* uninterrupted(game, () => raiseInfection(game, 2, rule));
  yield* kill(game, refugees, rule);
}

export function makeRefugees(game: Game, villagers: Unit, rule: RuleId): void {
  villagers.is = 'refugees';
  villagers.role = 'refugees';
  indexUnits(game);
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

/** What becomes of Refugees and Villagers who are left alone with Zeds. */
export function* overrun(game: Game, space: Place): Flow {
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

/** A guard can walk off or die with no Zed arriving, so this is checked whenever the rules come to rest. */
export function* overrunUnguarded(game: Game): Flow {
  game.stirred = false;
  for (const unit of inPlay(game, isTownsfolk)) if (isOverrun(game, unit.at)) yield* overrun(game, unit.at);
}
