// Finds the first game's seed, starting from today's, and stores the actions that win it for the tests.
import { writeFileSync } from 'node:fs';
import { mindOf, playOut, TUNING_STRENGTH } from '../advisor';
import { FIRST_GAME } from '../learn/first-game/setup';

const SEEDS_TRIED = 200;

function record(): string {
  const first = FIRST_GAME.seed ?? 1;
  for (let seed = first; seed < first + SEEDS_TRIED; seed++) {
    // A night that a hasty player wins as well does not hang on one perfect line.
    if (playOut({ ...FIRST_GAME, seed }, mindOf(TUNING_STRENGTH)).world.ending?.outcome !== 'won') continue;
    const { world, actions } = playOut({ ...FIRST_GAME, seed });
    if (world.ending?.outcome !== 'won') continue;
    writeFileSync('src/learn/first-game/seed.json', JSON.stringify({ seed }));
    writeFileSync('tests/learn/first-game-win.json', JSON.stringify(actions));
    return `Seed ${seed} is won in ${actions.length} actions.`;
  }
  process.exitCode = 1;
  return `None of ${SEEDS_TRIED} seeds from ${first} was won.`;
}

console.log(record());
