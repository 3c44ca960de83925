import { readFileSync } from 'node:fs';
import { type Action, applyAction, createGame, type Setup } from '../../src/engine';
import type { Turn } from '../random-play';

export function recorded(name: 'tour' | 'victory'): { setup: Setup; actions: Action[]; turns: Turn[] } {
  const { setup, actions } = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
  const turns: Turn[] = [];
  for (const action of actions) {
    const before = turns.at(-1)?.state ?? createGame(setup);
    const result = applyAction(before, action);
    if (!result.ok) throw new Error(`The rules have changed since the ${name} was recorded: npm run record:games`);
    turns.push({ before, action, state: result.state, events: result.events });
  }
  return { setup, actions, turns };
}
