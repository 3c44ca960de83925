import { expect, test } from 'vitest';
import { runScenario, scenarioGame, viewOf } from '../../src/engine/app';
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

test('a tip is up while its moment lasts, and until it is read', () => {
  let { session } = newSession(FIRST_GAME);
  const due = (read = []) => ids(tipsDue(viewOf(session.state), read));
  expect(due()).toEqual(['welcome', 'prfn', 'advance']);
  expect(due(['welcome', 'advance'])).toEqual(['prfn']);
  while (session.state.world.phase !== 'action') session = playAction(session, win[session.actions.length]).session;
  expect(due(['welcome']).slice(0, 2)).toEqual(['actions', 'station']);
  expect(due()).not.toContain('prfn');
});

test('in the winning game, each tip is due before the first event that it describes', () => {
  const cites = (rule, type) => (line) => line.rule === rule && (!type || line.type === type);
  const moments = {
    advance: cites('zeds.activate', 'move'),
    station: cites('train.station'),
    gunfire: cites('action.shoot'),
    chaos: cites('zeds.arrive', 'marker'),
    refugees: cites('zeds.arrive', 'effect'),
    camp: cites('refugees.arrive'),
    eat: cites('eat.cost', 'resource'),
    order: cites('organization.order'),
  };
  let { session } = newSession(FIRST_GAME);
  const given = new Set();
  const met = new Map();
  for (const action of win) {
    for (const id of ids(tipsDue(viewOf(session.state), []))) given.add(id);
    session = playAction(session, action).session;
    for (const [id, happens] of Object.entries(moments))
      if (!met.has(id) && session.log.some(happens)) met.set(id, given.has(id));
  }
  expect(met.size).toBeGreaterThanOrEqual(6);
  expect([...met].filter(([, inTime]) => !inTime)).toEqual([]);
}, 60_000);

test('each tip is due at some table', () => {
  const scenes = new Set(LESSONS.flatMap(({ steps, task }) => [task, ...steps].map(({ scene }) => scene)));
  const feverish = { format: 1, title: 'Fever', setup: { level: 2, modules: [] }, position: { infection: 12 } };
  let { session } = newSession(FIRST_GAME);
  const states = [session.state, ...[feverish, ...scenes].map(scenarioGame)];
  while (session.state.world.round < 2) session = playAction(session, win[session.actions.length]).session;
  const due = [...states, session.state].flatMap((state) => ids(tipsDue(viewOf(state), [])));
  expect(new Set(due)).toEqual(new Set(ids(TIPS)));
});

test('every "Why?" of a tip, a lesson or a puzzle has a page to open', () => {
  const rules = [...TIPS, ...PUZZLES, ...LESSONS.flatMap(({ steps }) => steps.map(({ coach }) => coach))];
  expect(rules.filter(({ rule }) => pagesFor(rule).length === 0)).toEqual([]);
});

test.each([
  [0, /Infection|Suppl|Hospital|Chaos|Barricade|Refugee|train/],
  [1, /Chaos|Barricade|Refugee|train/],
])('no tip at level %i speaks of what it lacks', (level, lacking) => {
  const units = { 'sheriff-hunt': { at: 'forest-0' }, z: { is: 'zed', at: 'forest-1', strength: [4, 2] } };
  const position = { units, ammo: 1, supplies: 2 * level, infection: 9 * level };
  const said = tipsDue(viewOf(scenarioGame({ setup: { level, modules: [] }, position })), []).map(({ say }) => say);
  expect(said.length).toBeGreaterThan(3);
  expect(said.filter((say) => lacking.test(say))).toEqual([]);
});
