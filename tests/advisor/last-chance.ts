import { readFileSync } from 'node:fs';
import { nightGame, readNight } from '../../src/campaign/nights/night';
import { applyAction, checkAction, legalActions } from '../../src/engine/app';

const END = { type: 'end-phase' } as const;
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Whispers up to its last Action Phase, with its goal still to reach, since the round before was idled away. */
export function lastChance() {
  const { seed, actions: won } = json('tests/campaign/three-stars/whispers.json');
  const start = nightGame(readNight('whispers.json', json('src/campaign/nights/03-whispers.json')), { seed });
  const actions = [];
  let state = start;
  function playTo(round, next) {
    while (state.decision || state.world.round < round || state.world.phase !== 'action') {
      actions.push(next());
      state = applyAction(state, actions.at(-1)).state;
    }
  }
  playTo(4, () => won.shift());
  playTo(5, () => (checkAction(state, END) ? legalActions(state)[0] : END));
  return { seed, start, actions, state };
}
