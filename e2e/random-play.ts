import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Action, applyAction, type GameEvent, type GameState, legalActions } from '../src/engine/app';

export interface Turn {
  before: GameState;
  action: Action;
  state: GameState;
  events: GameEvent[];
}

export function picker(seed: number) {
  const random = xoroshiro128plus(seed);
  random.jump();
  return <Item>(items: Item[]) => items[uniformInt(random, 0, items.length - 1)];
}

/** Plays to the end, picking a type of action first, so that the many moves do not crowd out the rest. */
export function* randomPlay(start: GameState, seed: number): Generator<Turn> {
  const pick = picker(seed);
  let before = start;
  for (let legal = legalActions(before); legal.length > 0; legal = legalActions(before)) {
    const type = pick([...new Set(legal.map((action) => action.type))]);
    const action = pick(legal.filter((other) => other.type === type));
    const result = applyAction(before, action);
    if (!result.ok) throw new Error(result.refusal.message);
    yield { before, action, state: result.state, events: result.events };
    before = result.state;
  }
}

/** The turns of a random game up to the first that `stop` accepts, or null if none does. */
export function playUntil(start: GameState, seed: number, stop: (turn: Turn) => boolean): Turn[] | null {
  const turns: Turn[] = [];
  for (const turn of randomPlay(start, seed)) {
    turns.push(turn);
    if (stop(turn)) return turns;
  }
  return null;
}
