import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalActions, scenarioGame, viewOf } from '../../../src/engine/app';
import { applyChange, changeBetween } from '../../../src/store/changes';
import { MIGRATIONS } from '../../../src/store/saves/migrations';
import { readFile, readStored } from '../../../src/store/saves/read';
import { VERSION } from '../../../src/store/saves/write';
import { canUndo, playAction, redone, sessionFrom, undone } from '../../../src/store/session';
import { epicGame, fileOf, modules, moments, opened, repeated, sansId, textOf } from './games';

const setups = fc.record({
  level: fc.constantFrom(2, 3, 4, 5),
  modules: fc.subarray(modules),
  players: fc.integer({ min: 1, max: 4 }),
});

test('a game saved and loaded at random points goes on exactly as it would have', () => {
  const loadedWith = { decision: 0, rest: 0, undo: 0 };
  const points = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(setups, fc.nat(1e6), points, (setup, seed, saves) => {
      const [start, ...later] = moments(setup, seed);
      let session = opened(textOf(start));
      for (const [index, straight] of later.entries()) {
        session = playAction(session, straight.actions.at(-1)).session;
        if (!saves[index % saves.length]) continue;
        session = opened(textOf(session));
        expect(session.state).toEqual(straight.state);
        expect(session.floor).toEqual(straight.floor);
        loadedWith[session.state.decision ? 'decision' : 'rest']++;
        loadedWith.undo += Number(canUndo(session));
      }
      const { id, checkpoints, ...end } = later.at(-1);
      expect(session).toMatchObject(end);
    }),
    { seed: 5, numRuns: 5, endOnFailure: true },
  );
  expect(Math.min(...Object.values(loadedWith))).toBeGreaterThan(15);
});

const game = moments({ level: 4, players: 2 }, 3, 60);

test('undo and redo survive a reload', () => {
  const latest = game.find((session) => session.actions.length - session.floor.actions >= 2);
  const reloaded = opened(textOf(undone(latest)));
  expect(redone(reloaded).session.state).toEqual(latest.state);
  expect(undone(reloaded).state).toEqual(game[latest.actions.length - 2].state);
});

test('a game from a position is saved whole', () => {
  const position = {
    actions: 3,
    ammo: 2,
    units: { 'wh-cargo': { at: 'center' }, z: { is: 'zed', at: 'forest-5', strength: [7, 4] } },
  };
  const start = sessionFrom(scenarioGame({ setup: { level: 2, modules }, position, dice: [6, 6] }));
  const session = moments(start, 1, 8).at(-1);
  expect(session.origin).toEqual({ mode: 'sandbox' });
  expect(sansId(opened(textOf(session)))).toEqual(sansId(session));
});

test('a game opens from its snapshot although none of its actions replays any more', () => {
  const session = game.findLast((moment) => canUndo(moment) && !moment.state.decision);
  const file = fileOf(session);
  file.actions = file.actions.map(() => ({ type: 'forage', unit: 'nobody' }));
  file.undone = file.actions;
  const reloaded = opened(file);
  expect(reloaded).toMatchObject({ state: session.state, log: session.log, undone: [] });
  expect(canUndo(reloaded)).toBe(false);
});

test('an interrupted action that no longer replays resumes from just before it, and says so', () => {
  const interrupted = game.find(({ state }) => state.resolving?.action && state.resolving.answers.length > 0);
  const before = game[interrupted.actions.length - 1 - interrupted.state.resolving.answers.length];
  const file = fileOf(interrupted);
  file.snapshot.resolving.answers[0] = 'no-longer-offered';
  const { save, rolledBack } = readStored(JSON.stringify(file));
  expect(rolledBack).toBe(true);
  const { state, actions, log, checkpoints } = before;
  expect(save.session).toMatchObject({ state, actions, log, checkpoints });
});

test('an opening that no longer replays starts the game afresh', () => {
  const start = Array.from({ length: 30 }, (_, seed) => moments({ level: 5 }, seed, 1)[0]).find(
    ({ state }) => state.decision,
  );
  const file = fileOf(start);
  file.snapshot.resolving.answers.push('no-longer-offered');
  file.actions.push({ type: 'choose', option: 'no-longer-offered' });
  expect(sansId(opened(file))).toEqual(sansId(start));
});

test('a stored position that a later rule would forbid still opens, but is not imported', async () => {
  const file = fileOf(game.findLast(({ state }) => !state.decision && !state.world.ending));
  for (const unit of file.snapshot.world.units)
    if (unit.role === 'civilians') Object.assign(unit, { at: 'forest-0', coma: false });
  expect(readStored(JSON.stringify(file)).ok).toBe(true);
  expect((await readFile(new Blob([JSON.stringify(file)]))).problem).toMatch(/too many units/);
});

test('each version of the format has a kept file, and a step to the next', () => {
  const versions = Array.from({ length: VERSION }, (_, index) => `version-${index + 1}.json`);
  expect(readdirSync('tests/fixtures/saves')).toEqual(expect.arrayContaining(versions));
  expect(MIGRATIONS).toHaveLength(VERSION - 1);
});

test('the kept file of version 1 opens and plays on', async () => {
  const { save } = await readFile(new Blob([readFileSync('tests/fixtures/saves/version-1.json')]));
  const { session } = save;
  expect(save.name).toBe('Kept game');
  expect(session.names).toEqual(['Ann', 'Bo']);
  expect(viewOf(session.state)).toMatchObject({ level: 5, players: 2 });
  // It was saved in mid-fight in round 5, so a rule fix may take it back to the action that began that round.
  expect([4, 5]).toContain(session.state.world.round);
  expect(session.log.filter(({ pulse }) => pulse)).toHaveLength(session.state.world.round);
  expect(playAction(session, legalActions(session.state)[0])).toHaveProperty('session');
});

test('an epic Level V save stays under 500 kB, and ten times its history takes ten times the room', () => {
  const epic = epicGame();
  expect(epic.state.world.round).toBe(epic.state.world.night.length);
  const size = (session) => Buffer.byteLength(textOf(session));
  expect(size(epic)).toBeLessThan(500_000);
  const tenfold = repeated(epic, 10);
  expect(size(tenfold)).toBeLessThan(10.5 * size(epic));
  expect(opened(textOf(tenfold)).actions).toHaveLength(10 * epic.actions.length);
});

test('a change turns any JSON value into any other, with its keys in order', () => {
  const json = fc
    .letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, null, 'a long word, which is worth keeping'),
        tie('list'),
        tie('record'),
      ),
      list: fc.array(tie('value'), { maxLength: 3 }),
      record: fc.dictionary(fc.constantFrom('id', '-', 'length', 'constructor', '__proto__'), tie('value'), {
        maxKeys: 3,
      }),
    }))
    .value.map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(json, json, (before, after) => {
      const change = JSON.parse(JSON.stringify(changeBetween(before, after)));
      expect(JSON.stringify(applyChange(before, change))).toBe(JSON.stringify(after));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
