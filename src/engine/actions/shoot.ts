import { placeName } from '../board/map';
import type { Shot } from '../combat/gunfire';
import { aim, bulletsFor, fire, noShot, targetsOf } from '../combat/gunfire';
import type { ActionOf } from '../core/action';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { askFirst } from '../core/listeners';
import { isFighter } from '../core/roles';
import { nameOf, unitById } from '../core/units';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { actors, cannotAct, oneAction, withUnit } from './actors';

export const shotOf = (game: Game, { unit, target, combine }: ActionOf<'shoot'>): Shot =>
  aim(unitById(game, unit), unitById(game, target), combine);

function cannotCombine(game: Game, shot: Shot): Refusal | null {
  const help =
    askFirst(game, 'combinedFire', shot) ?? refuse('modules.setup', 'Nothing in this game combines Gunfire.');
  return typeof help === 'number' ? null : help;
}

const jointTargets = (game: Game, unit: Unit, targets: readonly Unit[]): Unit[] =>
  targets.filter((target) => !cannotCombine(game, aim(unit, target)));

const shotAt = (target: Unit, unit: Unit): ActionOf<'shoot'> => ({ type: 'shoot', unit: unit.id, target: target.id });
const combinedShotAt = (target: Unit, unit: Unit): ActionOf<'shoot'> => ({ ...shotAt(target, unit), combine: true });

export const shoot: ActionRule<'shoot'> = {
  rule: 'action.shoot',
  takes: 'action',
  candidates(game, list) {
    for (const unit of actors(game)) {
      const targets = targetsOf(game, unit);
      if (targets.length === 0) continue;
      list.addFor(unit, targets, shotAt);
      list.addFor(unit, jointTargets(game, unit, targets), combinedShotAt);
    }
  },
  check: (game, action) =>
    withUnit(game, action.unit, (unit) =>
      withUnit(
        game,
        action.target,
        (target) =>
          (action.combine && isFighter(unit) ? cannotCombine(game, aim(unit, target)) : null) ??
          cannotAct(game, unit) ??
          noShot(game, unit, target),
      ),
    ),
  cost: (game, action) => Object.assign(oneAction(game, action), bulletsFor(game, unitById(game, action.unit))),
  perform: (game, action) => fire(game, shotOf(game, action)),
  offer(game, action) {
    const { target, space } = shotOf(game, action);
    return {
      label: `${action.combine ? 'All fire' : 'Fire'} at ${nameOf(game, target)}, ${placeName(space)}`,
      group: action.combine ? 'Combined Gunfire' : 'Gunfire',
      icon: 'revolver',
      target: target.id,
    };
  },
};
