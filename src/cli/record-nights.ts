// Finds a game of three stars in each Night, and stores its seed and actions for the tests.
import { writeFileSync } from 'node:fs';
import { mindOf, playOut, TUNING_STRENGTH } from '../advisor';
import { NIGHTS } from '../campaign/nights/all-nights';
import { type Night, nightGame } from '../campaign/nights/night';
import { viewOf } from '../engine/app';

const SEEDS_TRIED = 300;

function record(night: Night): string {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const { world, actions } = playOut(nightGame(night, { seed }), mindOf(TUNING_STRENGTH));
    if (world.ending?.outcome !== 'won' || viewOf({ world }).goals.some(({ status }) => status === 'failed')) continue;
    writeFileSync(`tests/campaign/three-stars/${night.id}.json`, JSON.stringify({ seed, actions }));
    return `seed ${seed}`;
  }
  process.exitCode = 1;
  return `none in ${SEEDS_TRIED} seeds`;
}

const named = process.argv.slice(2);
for (const night of NIGHTS)
  if (named.length === 0 || named.includes(night.id)) console.log(`${night.id}: ${record(night)}`);
