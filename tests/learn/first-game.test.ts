import { expect, test } from 'vitest';
import { runScenario } from '../../src/engine/app';
import { FIRST_GAME } from '../../src/learn/first-game/setup';
import { TIPS, tipsDue } from '../../src/learn/first-game/tips';
import { LESSONS } from '../../src/learn/lessons/all-lessons';
import { PUZZLES } from '../../src/learn/puzzles/all-puzzles';
import { pagesFor } from '../../src/learn/rulebook/pages';
import { newSession, playAction } from '../../src/store/session';
import win from './first-game-win.json';

const ids = (tips) => tips.map(({ id }) => id);

test('the first game is a short Level II game with both house rules, and the stored actions win it', () => {
  expect(FIRST_GAME).toMatchObject({ level: 2, length: 'short', houseRules: ['easier-night', 'word-gets-around'] });
  const script = [...win.map((action) => ({ do: action, stop: true })), { expect: { outcome: 'won' } }];
  const { failures } = runScenario({ format: 1, title: 'The first game', setup: FIRST_GAME, script });
  expect(failures, 'After a change to the rules, run "npm run record:first-game"').toEqual([]);
}, 60_000);

test('tips come in the order of their events, once each, and lapse with their round', () => {
  let { session } = newSession(FIRST_GAME);
  expect(ids(tipsDue(session.log, []))).toEqual(['welcome', 'rumor', 'prfn']);
  expect(ids(tipsDue(session.log, ['welcome', 'prfn']))).toEqual(['rumor']);
  while (session.state.world.round < 3) session = playAction(session, win[session.actions.length]).session;
  expect(ids(tipsDue(session.log, []))).not.toContain('welcome');
});

test('each tip is brought up by something that the engine reports', () => {
  const rare = runScenario({
    format: 1,
    title: 'Refugees are devoured, and Infection reaches 13',
    setup: { level: 2, modules: [] },
    position: {
      infection: 12,
      units: { z: { is: 'zed', at: 'forest-2', strength: [4, 2] }, refugees: { at: 'forest-1' } },
      events: [{ zeds: ['forest'] }],
      stories: [{ track: 'highway' }],
    },
    dice: [1, 2],
    script: [{ do: { type: 'end-phase' }, choose: ['cemetery'] }],
  });
  const scenes = new Set(LESSONS.flatMap(({ steps }) => steps.map(({ scene }) => scene)));
  const events = [rare, ...[...scenes].map(runScenario)].flatMap((run) => run.events);
  const log = [...newSession(FIRST_GAME).session.log, ...events].map((line) => ({ ...line, round: 1 }));
  expect(ids(tipsDue(log, [])).sort()).toEqual(ids(TIPS).sort());
});

test('every "Why?" of a tip, a lesson or a puzzle has a page to open', () => {
  const rules = [...TIPS, ...PUZZLES, ...LESSONS.flatMap(({ steps }) => steps.map(({ coach }) => coach))];
  expect(rules.filter(({ rule }) => pagesFor(rule).length === 0)).toEqual([]);
});
