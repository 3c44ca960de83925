import { inward } from '../board/geography';
import { CATACOMBS, placeName } from '../board/map';
import { travel } from '../board/movement';
import { closedTo, noRoom } from '../board/stacking';
import { kill } from '../combat/death';
import { rollOn, rollTotal } from '../core/dice';
import type { Flow, Game } from '../core/game';
import { askFirst } from '../core/listeners';
import { isZed } from '../core/roles';
import { hasTrait, nameOf } from '../core/units';
import type { Place } from '../core/words';
import type { Unit } from '../core/world';

declare module '../core/hooks' {
  interface Queries {
    /** The unit leaves these Catacombs without a roll. */
    guided: [{ unit: Unit; from: Place }, true];
  }
}

const rule = 'tunnel.catacombs';

export const mustFindTheWay = (game: Game, unit: Unit, from: Place): boolean =>
  CATACOMBS.includes(from) && !hasTrait(game, unit, 'catacomb-pass') && !askFirst(game, 'guided', { unit, from });

function* wander(game: Game, unit: Unit): Flow {
  const outcome = (die: number) =>
    `tunnel-${die}` === unit.at ? 'Lost for good' : `Comes out at ${placeName(`tunnel-${die}`)}`;
  let to = `tunnel-${yield* rollTotal(game, 1, { rule, purpose: 'Lost in the Catacombs', outcome })}`;
  if (to === unit.at) return yield* kill(game, unit, rule, false);
  while (closedTo(game, unit, to) || noRoom(game, unit, to)) {
    if (isZed(unit)) return;
    to = inward(to) ?? 'center';
  }
  if (to !== unit.at) yield* travel(game, [unit], [to], 'jump', rule);
}

/** The roll to leave the Catacombs. Says whether the unit may go where it meant to. */
export function* findTheWay(game: Game, unit: Unit): Flow<boolean> {
  if (!mustFindTheWay(game, unit, unit.at)) return true;
  const faces = ['finds the way', 'finds the way', 'finds the way', 'stays', 'stays', 'is lost'] as const;
  const purpose = `Catacombs, ${nameOf(game, unit)}`;
  const fate = yield* rollOn(game, faces, { rule, purpose, lowIsGood: !isZed(unit), says: (fate) => `It ${fate}` });
  if (fate === 'is lost') yield* wander(game, unit);
  return fate === 'finds the way';
}
