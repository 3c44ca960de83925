import { whenSettled } from '../../kernel/consequences';
import { announce } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { send } from '../board/movement';
import { raiseInfection } from '../resources';
import type { Unit } from '../world';

function* settleIn(game: Game, refugees: Unit): Flow {
  yield* raiseInfection(game, 1, 'refugees.arrive');
  yield* announce(game, 'reachedCamp', refugees);
}

export function* enterCamp(game: Game, refugees: Unit): Flow {
  send(game, refugees, 'camp', 'refugees.arrive');
  yield* whenSettled(game, () => settleIn(game, refugees));
}
