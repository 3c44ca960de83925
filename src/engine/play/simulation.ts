import { candidatesOf, isAnyTime, listersInReach, perform, refusalOf } from '../actions/dispatch';
import type { Action } from '../core/action';
import { Candidates } from '../core/candidates';
import { clone } from '../core/clone';
import type { Decision } from '../core/decision';
import type { Flow, Game } from '../core/game';
import { untilGameOver } from '../core/game-over';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Answer, GameState, Setup, World } from '../core/world';
import { comeToRest, playOn } from '../round/sequence';
import { setUp } from '../round/setup';
import { gameOn } from '../rule-set';
import { boxFor } from './check-setup';

function* resolveAction(game: Game, action: Action | null): Flow {
  if (action) {
    yield* perform(game, action);
    yield* comeToRest(game);
  } else {
    yield* setUp(game);
    yield* playOn(game);
  }
}

/** Why a well-formed action is not allowed, with this decision open or none. */
export function refusalNow(game: Game, decision: Decision | undefined, action: Action): Refusal | null {
  const { ending } = game.world;
  if (ending) return refuse(ending.rule, 'The game is over.');
  if (action.type === 'choose') {
    if (!decision) return refuse('round.decision', 'There is nothing to decide now.');
    return decision.options.includes(action.option)
      ? null
      : refuse(decision.rule, `That is not one of the choices. ${decision.prompt}`);
  }
  if (decision && !isAnyTime(game, action)) return refuse('round.decision', `Decide this first: ${decision.prompt}`);
  return refusalOf(game, action);
}

/** At least every legal action. */
export function candidatesNow(game: Game, decision: Decision | undefined): Candidates {
  const list = new Candidates();
  if (game.world.ending) return list;
  if (decision) list.add(decision.options, (option) => ({ type: 'choose', option }));
  return candidatesOf(game, decision ? game.rules.listers.anyTime : listersInReach(game), list);
}

/** The direct path: the rules run on one mutable world, and nothing is copied, checked or frozen. */
export class Simulation {
  readonly game: Game;
  decision: Decision | undefined;
  private flow: Flow | undefined;

  /** It takes the world over. */
  constructor(world: World) {
    this.game = gameOn(world);
  }

  get world(): World {
    return this.game.world;
  }

  /** Use this, not an assignment: V8 takes a function written into a property as long-lived, with all that it holds. */
  watch(witness: Game['witness']): void {
    this.game.witness = witness;
  }

  check(action: Action): Refusal | null {
    return refusalNow(this.game, this.decision, action);
  }

  candidates(): Action[] {
    return candidatesNow(this.game, this.decision).all();
  }

  legalActions(): Action[] {
    return this.candidates().filter((action) => !this.check(action));
  }

  /** The action must be legal. Null sets the game up. */
  act(action: Action | null): void {
    const step =
      this.flow && action ? this.flow.next(action.type === 'choose' ? action.option : action) : this.begin(action);
    this.decision = step.value ?? undefined;
    if (step.done) this.flow = undefined;
  }

  private begin(action: Action | null): IteratorResult<Decision, void> {
    this.flow = untilGameOver(resolveAction(this.game, action));
    return this.flow.next('');
  }
}

export const asAction = (answer: Answer): Action =>
  typeof answer === 'string' ? { type: 'choose', option: answer } : answer;

/** A simulation that goes on from a state, or from a new game. */
export function simulate(start: GameState | Setup): Simulation {
  if (!('world' in start)) {
    const fresh = new Simulation(boxFor(start));
    fresh.act(null);
    return fresh;
  }
  const { world, resolving } = start;
  const simulation = new Simulation(clone(resolving?.from ?? world));
  if (resolving) for (const action of [resolving.action, ...resolving.answers.map(asAction)]) simulation.act(action);
  return simulation;
}
