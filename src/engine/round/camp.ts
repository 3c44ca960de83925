import { send } from '../board/movement';
import type { Flow, Game } from '../core/game';
import { announce } from '../core/listeners';
import { raiseInfection } from '../core/resources';
import { whenSettled } from '../core/settle';
import type { Unit } from '../core/world';

function* settleIn(game: Game, refugees: Unit): Flow {
  yield* raiseInfection(game, 1, 'refugees.arrive');
  yield* announce(game, 'reachedCamp', refugees);
}

export function* enterCamp(game: Game, refugees: Unit): Flow {
  send(game, refugees, 'camp', 'refugees.arrive');
  yield* whenSettled(game, () => settleIn(game, refugees));
}
