import { chooseWord } from '../../kernel/choose';
import { settle } from '../../kernel/consequences';
import { announce } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { tell } from '../../kernel/report';
import { inward, nearestFirst } from '../board/geography';
import { type MobMove, shift, travel } from '../board/movement';
import { blocked, noRoom } from '../board/stacking';
import { discard } from '../combat/death';
import { lose, STOCKS, sayStock } from '../resources';
import { isLooters } from '../roles';
import { inPlay, nameOf, stillAt, strengthOf } from '../units';
import type { Unit } from '../world';

function* plunder(game: Game, looters: Unit): Flow {
  const rule = 'prfn.looters';
  tell(game, rule, `${nameOf(game, looters)} plunder Town Center.`, [looters]);
  const points = strengthOf(game, looters);
  for (let left = points; left > 0; left--) {
    const { supplies, ammo } = game.world;
    const prompt = `What do the Looters take? ${left} more to lose.`;
    const inStock = () => STOCKS.map((stock) => game.world[stock] > 0 && ([stock, sayStock(1, stock)] as const));
    // When they take everything there is nothing to decide.
    const stock =
      supplies + ammo <= left
        ? inStock().find((word) => word !== false)?.[0]
        : yield* chooseWord(game, { rule, prompt, toll: { paid: points - left, left } }, inStock);
    if (stock) lose(game, stock, 1, rule);
    yield* settle(game);
  }
  yield* announce(game, 'plundered', looters);
  discard(game, looters, rule);
}

function* advanceLooters(game: Game, looters: Unit): Flow {
  const from = looters.at;
  const to = inward(from);
  if (!to || blocked(game, looters, from, to) || noRoom(game, looters, to)) return;
  const move: MobMove = { units: [looters], from, to };
  yield* announce(game, 'foesMoving', move);
  if (stillAt(move.units, from).length === 0) return;
  if (to !== 'center') {
    yield* travel(game, [looters], [to], 'advance', 'prfn.looters');
    return;
  }
  shift(game, [looters], [to], 'advance', 'prfn.looters');
  yield* plunder(game, looters);
}

export function* prfnPhase(game: Game): Flow {
  for (const looters of nearestFirst(inPlay(game, isLooters))) yield* advanceLooters(game, looters);
}
