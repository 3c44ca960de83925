import { readFileSync } from 'node:fs';
import { type Action, applyAction, createGame, type GameState, type Setup } from '../../src/engine';
import { findGame, QUESTS } from './search';

interface Recording {
  setup: Setup;
  actions: Action[];
}

/** The game's end, or null if today's rules refuse one of its actions. */
function replay({ setup, actions }: Recording): GameState | null {
  let state = createGame(setup);
  for (const action of actions) {
    const result = applyAction(state, action);
    if (!result.ok) return null;
    state = result.state;
  }
  return state;
}

/** The recorded game. After a change to the rules has spoiled it, another is searched for on the spot. */
export function recorded(name: keyof typeof QUESTS): Recording & { end: GameState } {
  const game: Recording = JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
  const end = replay(game);
  if (end?.world.ending && QUESTS[name].done({ state: end, actions: game.actions })) return { ...game, end };
  console.log(`The recorded ${name} no longer fits the rules. "npm run record:games" spares this search.`);
  const found = findGame(QUESTS[name]);
  return { ...found, end: replay(found) };
}
