import { type Action, type Answer, asAction, asAnswer } from '../../kernel/action';
import { type Batch, unbatched } from '../../kernel/batch';
import type { Decision } from '../../kernel/decision';
import type { Flow, Game } from '../../kernel/game';
import { judgeGoals, untilGameOver } from '../../kernel/goals';
import { clone } from '../../kernel/json';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { GameState, World } from '../../kernel/world';
import { isAnyTime, perform, refusalOf, rulesInReach } from '../../rules/actions/perform';
import { comeToRest, playOn } from '../../rules/round/sequence';
import { setUp } from '../../rules/round/setup';
import type { Setup } from '../../rules/world';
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
  judgeGoals(game, { is: 'rest' });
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

function batchesNow(game: Game, decision: Decision | undefined): (Action | Batch<Action>)[] {
  if (game.world.ending) return [];
  const candidates: (Action | Batch<Action>)[] = decision?.options.map(asAction) ?? [];
  for (const rule of rulesInReach(game, !!decision)) for (const entry of rule.candidates(game)) candidates.push(entry);
  return candidates;
}

/** At least every legal action. */
export const candidatesNow = (game: Game, decision: Decision | undefined): Action[] =>
  unbatched(batchesNow(game, decision));

/** The direct path: the rules run on one mutable world, and nothing is copied, checked or frozen. */
export class DirectPath {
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

  check(action: Action): Refusal | null {
    return refusalNow(this.game, this.decision, action);
  }

  candidates(): Action[] {
    return candidatesNow(this.game, this.decision);
  }

  /** The same in the same order, with those of a unit's moves still to be made. */
  batches(): (Action | Batch<Action>)[] {
    return batchesNow(this.game, this.decision);
  }

  legalActions(): Action[] {
    return this.candidates().filter((action) => !this.check(action));
  }

  /** The action must be legal. Null sets the game up. */
  act(action: Action | null): void {
    if (this.flow && action) this.resume(asAnswer(action));
    else this.run((game) => resolveAction(game, action));
  }

  /** Starts a rule, as an action would. No decision may be open. */
  run(rule: (game: Game) => Flow): void {
    this.flow = untilGameOver(rule(this.game));
    this.resume('');
  }

  private resume(answer: Answer): void {
    const step = this.flow?.next(answer);
    this.decision = step?.value ?? undefined;
    if (step?.done) this.flow = undefined;
  }
}

/** A direct path that goes on from a state, or from a new game. */
export function directPath(start: GameState | Setup): DirectPath {
  if (!('world' in start)) {
    const fresh = new DirectPath(boxFor(start));
    fresh.act(null);
    return fresh;
  }
  const { world, resolving } = start;
  const path = new DirectPath(clone(resolving?.from ?? world));
  if (resolving) for (const action of [resolving.action, ...resolving.answers.map(asAction)]) path.act(action);
  return path;
}
