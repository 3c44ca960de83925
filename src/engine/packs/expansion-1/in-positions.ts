import type { Game } from '../../kernel/game';
import { mountOf, seat } from '../../rules/board/riding';
import { ImpossiblePosition, type PlacedUnit, type Position } from '../../rules/position';
import { unitById } from '../../rules/units';
import type { UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { bigWheelsCarter } from './units/big-wheels-carter';
import { generalLee, possibleRiders } from './units/general-lee';

declare module '../../rules/position' {
  interface PlacedUnit {
    /** The unit that this Hero rides. */
    mount?: UnitId;
    /** A truck without its load. */
    empty?: boolean;
  }
}

export function layOutMounts(game: Game, { units = {} }: Position): void {
  for (const [id, { mount, empty }] of Object.entries(units)) {
    const unit = unitById(game, id);
    if (empty && unit.is !== bigWheelsCarter.id) throw new ImpossiblePosition(`"${id}" has no truck to be empty.`);
    if (empty) unit.empty = true;
    if (mount === undefined) continue;
    const horse = game.byId.get(mount);
    if (horse?.is !== generalLee.id || !possibleRiders(game, horse).includes(unit))
      throw new ImpossiblePosition(`"${id}" cannot ride "${mount}". One Hero on his space may ride General Lee.`);
    seat(unit, horse);
  }
}

export function writeMount(game: Game, unit: Unit): Partial<PlacedUnit> {
  const mount = mountOf(game, unit);
  return { ...(mount && { mount: mount.id }), ...(unit.empty && { empty: true }) };
}
