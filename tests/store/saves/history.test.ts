import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAction, scenarioGame, viewOf } from '../../../src/engine/app';
import { branched, rewound, roundStart, sessionAfter, sessionAt } from '../../../src/store/history';
import { canUndo, playAction, redone, sessionFrom, undone } from '../../../src/store/session';
import { fileOf, modules, moments, opened, textOf } from './games';

/** All that the players must not learn and then take back, read off the world and not off the events. */
const secrets = ({ world }) => ({
  rng: world.rng,
  events: world.events.length,
  stories: world.stories,
  research: world.research?.deck,
  rumorStack: world.rumors?.stack,
  faceDown: Object.keys(world.rumors?.out ?? {}).filter((id) => world.rumors.out[id].is === 'hidden'),
});

test('undo never crosses a roll or a reveal, and reaches back to the last one', () => {
  let steps = 0;
  fc.assert(
    fc.property(fc.constantFrom(2, 3, 4, 5), fc.nat(1e6), (level, seed) => {
      const game = moments({ level }, seed);
      const reveals = game.map(
        ({ actions }, index) =>
          index === 0 || applyAction(game[index - 1].state, actions.at(-1)).events.some((event) => event.reveals),
      );
      for (const [index, latest] of game.entries()) {
        // The end of each run of actions that can be undone.
        if (reveals[index + 1] === false) continue;
        let session = latest;
        for (; canUndo(session); steps++) session = undone(session);
        expect(undone(session)).toBe(session);
        expect(session.state).toEqual(game[reveals.lastIndexOf(true, index)].state);
        expect(secrets(session.state)).toEqual(secrets(latest.state));
      }
    }),
    { seed: 2, numRuns: 4, endOnFailure: true },
  );
  expect(steps).toBeGreaterThan(50);
});

const game = moments({ level: 3 }, 4);
const end = opened(textOf(game.at(-1)));
const firstOf = (round) => game.find(({ state }) => state.world.round >= round);

test('a replay shows every moment of a finished game as it was', () => {
  expect(end.state.world.ending).not.toBeNull();
  for (const [index, { state, log }] of game.entries()) {
    const moment = sessionAt(end, index);
    expect([moment.state, moment.log.length]).toEqual([state, log.length]);
  }
});

test('a game from a position replays from that position', () => {
  const position = { actions: 2, units: { 'wh-cargo': { at: 'center' } } };
  const played = moments(sessionFrom(scenarioGame({ setup: { level: 2, modules }, position })), 1, 12);
  const reloaded = opened(textOf(played.at(-1)));
  for (const [index, { state }] of played.entries()) expect(sessionAt(reloaded, index).state).toEqual(state);
});

test('a rewind reaches the start of any round, marks the game, and meets the same dice', () => {
  for (let round = 1; round <= end.state.world.round; round++) {
    expect(roundStart(end, round).state).toEqual(firstOf(round).state);
  }
  let session = opened(textOf(rewound(end, roundStart(end, 2))));
  while (session.undone.length > 0) session = redone(session).session;
  expect(session).toMatchObject({ state: end.state, log: end.log, rewound: true });
});

test('going back no further than undo would is no rewind', () => {
  const session = game.find(canUndo);
  expect(rewound(session, sessionAt(session, session.actions.length - 1)).rewound).toBe(false);
});

test('playing on from a moment is a new game with the history so far', () => {
  const branch = branched(sessionAt(end, 10), end);
  expect(branch.id).not.toBe(end.id);
  const next = opened(textOf(playAction(branch, end.actions[10]).session));
  expect(next).toMatchObject({ state: game[11].state, actions: game[11].actions, rewound: true });
  expect(sessionAt(next, 3).state).toEqual(game[3].state);
});

test('a copy of an unfinished game shows the same table, and keeps none of its cards and dice', () => {
  const unfinished = game.findLast(({ state }) => !state.decision && !state.world.ending);
  const copy = opened(textOf(branched(unfinished, unfinished)));
  expect(viewOf(copy.state)).toEqual(viewOf(unfinished.state));
  expect(copy).toMatchObject({ log: unfinished.log, rewound: true, origin: unfinished.origin });
  for (const { state } of [copy, sessionAt(copy, 0), roundStart(copy, 1)]) {
    for (const key of ['events', 'stories', 'rng', 'setup'])
      expect(state.world[key]).not.toEqual(unfinished.state.world[key]);
  }
});

test.each([
  ['refuses an action', (file, { actions }) => file.actions.splice(actions + 1, 1, { type: 'forage', unit: 'nobody' })],
  ['ends the round elsewhere', (_, __, next) => Object.assign(next.change.world, { serial: [999] })],
])('where a rule fix %s, the replay skips that round and every round can still be reached', (_, spoil) => {
  const file = fileOf(end);
  const index = file.checkpoints.findIndex((point, at, all) => at > 0 && all[at + 1].actions - point.actions > 2);
  const [spoiled, next] = file.checkpoints.slice(index);
  spoil(file, spoiled, next);
  const session = opened(file);
  expect(session.state).toEqual(end.state);
  expect(sessionAt(session, spoiled.actions - 1).state).toEqual(game[spoiled.actions - 1].state);
  expect(sessionAt(session, spoiled.actions + 1).actions).toHaveLength(spoiled.actions);
  expect(sessionAfter(session, spoiled.actions).actions).toHaveLength(next.actions);
  for (const { round } of file.checkpoints) expect(roundStart(session, round).state.world.round).toBe(round);
});
