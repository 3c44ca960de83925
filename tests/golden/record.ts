// Adds a golden game, played by the advisor: npm run record:golden -- NAME '{"level":2,"modules":[],"seed":1}'
import { writeFileSync } from 'node:fs';
import { mindOf, playOut, TUNING_STRENGTH } from '../../src/advisor';
import { GAMES, playThrough } from './golden';

const [name, given] = process.argv.slice(2);
const setup = JSON.parse(given);
const { actions } = playOut(setup, mindOf(TUNING_STRENGTH));
const { rounds } = playThrough({ setup, actions });
// A golden game is never recorded again.
writeFileSync(new URL(`${name}.json`, GAMES), `${JSON.stringify({ setup, rounds, actions })}\n`, { flag: 'wx' });
