import { askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { inward } from '../../rules/board/geography';
import { CATACOMBS, placeName } from '../../rules/board/map';
import { travel } from '../../rules/board/movement';
import { closedTo, noRoom } from '../../rules/board/stacking';
import { kill } from '../../rules/combat/death';
import { isZed } from '../../rules/roles';
import { rollOn, rollTotal } from '../../rules/rolls';
import { hasTrait, nameOf } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';

declare module '../../kernel/game' {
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
  let to = `tunnel-${yield* rollTotal(game, 1, { rule, purpose: 'Lost in the Catacombs', unranked: true, outcome })}`;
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
