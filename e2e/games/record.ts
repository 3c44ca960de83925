// `npm run record:games`: writes the games that the browser tests replay.
import { writeFileSync } from 'node:fs';
import { findGame, QUESTS } from './search';

for (const [name, quest] of Object.entries(QUESTS)) {
  const game = findGame(quest);
  writeFileSync(new URL(`${name}.json`, import.meta.url), JSON.stringify(game));
  console.log(`${name}: seed ${game.setup.seed}, ${game.actions.length} actions`);
}
