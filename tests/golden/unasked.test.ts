import { expect, test } from 'vitest';
import {
  applyAction,
  asAction,
  chanceOf,
  choreOf,
  createGame,
  directPath,
  disguise,
  randomAction,
  watchHarms,
} from '../../src/engine/app';
import { recorded } from './golden';

const STRIDE = Number(process.env.UNASKED_STRIDE ?? 15);

/** The same table with every Keep card in the hand, or with one of them. */
function dealtIn({ world }, only) {
  const keeps = directPath({ world }).game.rules.box.stories.flatMap(({ id, timing }) => (timing ? id : []));
  const hand = only === undefined ? keeps : [keeps[only % keeps.length]];
  const others = (cards) => cards.filter((card) => !hand.includes(card));
  return { world: { ...world, hand, stories: others(world.stories), storyDiscard: others(world.storyDiscard) } };
}

/** The harms after an answer, on dice that the table has not tried, while the players decline all else. */
function harmsAfter(state, option, seed) {
  const table = directPath(state);
  disguise(table.game, 50_000 + seed, 4);
  const harms = watchHarms(table.game);
  table.act(asAction(option));
  for (let { decision } = table; decision; { decision } = table)
    table.act(asAction(decision.options.includes('pass') ? 'pass' : decision.options[0]));
  return harms().map(({ kind, of }) => `${kind} ${state.world.units.find(({ id }) => id === of)?.is ?? of}`);
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const taken = new Set();

function checkChore(state) {
  const chore = state.decision && choreOf(state);
  if (!chore) return;
  taken.add(chore.group);
  const { option } = chore.action;
  const harms = new Set(seeds(4).flatMap((seed) => harmsAfter(state, option, seed)));
  if (chore.group === 'keep-cards') expect([...harms], state.decision.prompt).toEqual([]);
  for (const harm of harms)
    for (const other of state.decision.options.filter((other) => other !== option))
      expect(
        seeds(2000).some((seed) => harmsAfter(state, other, seed).includes(harm)),
        `${state.decision.prompt} ${other} rules out ${harm}`,
      ).toBe(true);
}

/** Ends the phase, declining every card, and checks each question on the way. */
function checkPhase(start) {
  let outcome = applyAction(start, { type: 'end-phase' });
  while (outcome.ok && outcome.state.decision) {
    const { state } = outcome;
    checkChore(state);
    const { options } = state.decision;
    outcome = applyAction(state, asAction(options.includes('pass') ? 'pass' : options[0]));
  }
}

function* golden(name) {
  const { setup, actions } = recorded(name);
  let state = createGame(setup);
  for (const action of actions) {
    yield state;
    state = applyAction(state, action).state;
  }
}

function* random(seed) {
  let state = createGame({ level: 2 + (seed % 4), modules: ['trains', 'rumors', 'expansion-1'], seed });
  const chance = chanceOf(seed);
  while (!state.world.ending) {
    yield state;
    state = applyAction(state, randomAction(directPath(state), chance)).state;
  }
}

test('no step that the table takes is followed by a harm that another answer would have ruled out', () => {
  const games = [...['level-2-both-1p', 'level-5-both-1p-easier-word'].map(golden), ...seeds(6).map(random)];
  for (const [at, state] of games.flatMap((game) => [...game]).entries()) {
    if (at % STRIDE > 0) continue;
    if (state.decision) checkChore(state);
    else checkPhase(dealtIn(state, at % (2 * STRIDE) === 0 ? undefined : at / STRIDE));
  }
  expect([...taken]).toEqual(expect.arrayContaining(['keep-cards', 'saving-rolls', 'foregone']));
});
