import { readFileSync } from 'node:fs';
import { type Action, applyAction, createGame, type GameState, type Setup } from '../../src/engine';

export function recorded(name: 'tour' | 'victory'): { setup: Setup; actions: Action[]; end: GameState } {
  const { setup, actions } = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
  const stale = new Error(`The rules have changed since the ${name} was recorded: npm run record:games`);
  let end = createGame(setup);
  for (const action of actions) {
    const result = applyAction(end, action);
    if (!result.ok) throw stale;
    end = result.state;
  }
  if (!end.world.ending) throw stale;
  return { setup, actions, end };
}
