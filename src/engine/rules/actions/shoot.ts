import type { ActionOf } from '../../kernel/action';
import { askFirst } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { placeName } from '../board/map';
import { aim, bulletsFor, fire, noShot, type Shot, targetsOf } from '../combat/gunfire';
import { isFighter } from '../roles';
import { nameOf, unitById } from '../units';
import type { ActionRule } from './action-rule';
import { actors, cannotAct, oneAction, withUnit } from './actors';

const shotOf = (game: Game, { unit, target, combine }: ActionOf<'shoot'>): Shot =>
  aim(unitById(game, unit), unitById(game, target), combine);

function cannotCombine(game: Game, shot: Shot): Refusal | null {
  const help =
    askFirst(game, 'combinedFire', shot) ?? refuse('modules.setup', 'Nothing in this game combines Gunfire.');
  return typeof help === 'number' ? null : help;
}

export const shoot: ActionRule<'shoot'> = {
  rule: 'action.shoot',
  takesAction: true,
  harmless: true,
  fields: { unit: 'id', target: 'id', combine: 'optional flag' },
  *candidates(game) {
    for (const unit of actors(game)) {
      for (const target of targetsOf(game, unit)) {
        const shot = { type: 'shoot', unit: unit.id, target: target.id } as const;
        yield shot;
        if (!cannotCombine(game, aim(unit, target))) yield { ...shot, combine: true };
      }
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
  cost: (game, action) => ({ ...oneAction(game, action), ...bulletsFor(game, unitById(game, action.unit)) }),
  perform: (game, action) => fire(game, shotOf(game, action)),
  preview(game, action) {
    const alone = !!action.combine && askFirst(game, 'combinedFire', shotOf(game, action)) === 0;
    return { warnings: [alone && 'Nobody else here can fire at that target, so the combined shot will be wasted.'] };
  },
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
