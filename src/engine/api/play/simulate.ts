import type { Action } from '../../kernel/action';
import type { Decision } from '../../kernel/decision';
import type { Refusal } from '../../kernel/refusal';
import type { GameState, World } from '../../kernel/world';
import type { Setup } from '../../rules/world';
import { directPath } from './direct-path';

/** A game on the direct path, for automatic players. */
export interface Simulation {
  /** It changes in place. */
  readonly world: World;
  readonly decision: Decision | undefined;
  check(action: Action): Refusal | null;
  /** At least every legal action, and quicker to list. */
  candidates(): Action[];
  legalActions(): Action[];
  /** The action must be legal. */
  act(action: Action): void;
}

export function simulate(start: GameState | Setup): Simulation {
  const path = directPath(start);
  return {
    world: path.world,
    get decision() {
      return path.decision;
    },
    check: (action) => path.check(action),
    candidates: () => path.candidates(),
    legalActions: () => path.legalActions(),
    act: (action) => path.act(action),
  };
}
