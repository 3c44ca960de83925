import { expect, test } from 'vitest';
import { chanceOf, viewOf } from '../../src/engine/app';
import { DRILLS } from '../../src/learn/drills/all-drills';
import { isRight, questionOf } from '../../src/learn/drills/drill';
import { playOut } from '../../src/learn/drills/judging';
import { mistakeOf } from '../../src/learn/drills/mistake';
import { MASTERY, nextUp, QUESTIONS } from '../../src/learn/drills/schedule';
import { pagesFor } from '../../src/learn/rulebook/pages';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const piece = (state, id) => state.world.units.find((unit) => unit.id === id);
const answer = (question) => question.right.toSorted().join();

/** The printed rule, worked out apart from the engine, for a position with the trap or without. */
const BY_THE_BOOK = {
  battlesuit: ({ given }, trap) => String(Number(/gives (\d)/.exec(given)[1]) + (trap ? 0 : 2)),
  'battlesuit-hits'({ dice }, trap) {
    const each = trap ? 2 : 1;
    const throws = Array.from({ length: dice.length / 2 }, (_, hit) => dice.slice(hit * each, (hit + 1) * each));
    return String(throws.filter((thrown) => thrown.every((die) => die < 4)).length);
  },
  'red-telephone': ({ state, actions }) =>
    state.world.units
      .filter(({ at }) => actions.some(({ option }) => option === at))
      .map(({ id }) => id)
      .sort()
      .join(),
  'rumor-landing'({ state }) {
    const { pieces, spaces } = viewOf(state);
    const mob = ({ id }) =>
      pieces.reduce((sum, { at, is, strength }) => sum + (at === id && is === 'zed' ? strength : 0), 0);
    const [top] = spaces.filter(({ hiddenRumor }) => !hiddenRumor).sort((a, b) => mob(b) - mob(a));
    return top.kind === 'start' ? 'nowhere' : top.id;
  },
  fare: (_, trap) => (trap ? '2' : '1'),
  waiting: (_, trap) => (trap ? 'never' : '2 action'),
  'station-bonus': ({ actions: [{ to }] }, trap) =>
    trap
      ? 'nothing'
      : { 'forest-3': 'supplies', 'highway-3': 'actions', 'mountain-4': 'ammo', 'suburbs-4': 'infection' }[to],
  siren: ({ state, dice: [a, b] }) =>
    a === b ? 'killed' : a + b >= piece(state, 'mob').strength[0] ? 'retreats' : 'stays',
  cemetery: ({ state, at }) =>
    state.world.units
      .filter((unit) => unit.at === at)
      .map(({ id }) => id)
      .join(),
  'code-black': ({ state: { world }, at }, trap) =>
    String(
      world.units
        .filter((unit) => unit.at === at && (!trap || unit.id === 'civilians'))
        .reduce((sum, unit) => sum + unit.strength[0], 0),
    ),
};

// A position that is not legal throws as it is laid out.
test.each(DRILLS)('$id: 200 seeds give varied positions that no fixed answer passes', (drill) => {
  const questions = SEEDS.map((seed) => questionOf(drill, seed));
  const tables = questions.map(({ state: { world } }) => JSON.stringify([world.units, world.markers]));
  expect(new Set(tables).size).toBeGreaterThanOrEqual(100);
  const seats = ({ options, right }) => options.flatMap(({ id }, seat) => (right.includes(id) ? seat : [])).join();
  for (const way of [answer, seats]) {
    const answers = questions.map(way);
    const most = Math.max(...answers.map((one) => answers.filter((other) => other === one).length));
    expect(most).toBeLessThanOrEqual(120);
  }
  const offered = ({ options, right, several }) =>
    (several || right.length === 1) && right.every((id) => options.some((option) => option.id === id));
  expect(questions.filter((question) => !offered(question)).map(answer)).toEqual([]);
  expect([...new Set(questions.map(({ rule }) => rule))].filter((rule) => pagesFor(rule).length === 0)).toEqual([]);
  const book = BY_THE_BOOK[drill.id];
  if (book) expect(questions.map(answer)).toEqual(questions.map((question, seed) => book(question, seed % 2 === 1)));
  expect(JSON.stringify(questionOf(drill, 7))).toBe(JSON.stringify(questions[7]));
  // These are only checked as the question is posed, and played afterwards.
  if (['riders', 'finders', 'train-reach'].includes(drill.id))
    for (const { state, actions } of questions.slice(0, 40)) expect(playOut(state, actions).actions).toEqual(actions);
});

test.each(DRILLS)('$id: every wrong answer can be played, and is marked on the board', (drill) => {
  for (const question of SEEDS.slice(0, 8).map((seed) => questionOf(drill, seed))) {
    const places = viewOf(question.state).spaces.map(({ id }) => id);
    const answers = [...question.options.map(({ id }) => [id]), ...(question.several ? [[]] : [])];
    for (const picked of answers.filter((picked) => !isRight(question, picked))) {
      const { actions, notes } = mistakeOf(question, picked);
      playOut(question.state, actions);
      expect(Object.keys(notes)).not.toEqual([]);
      expect(places).toEqual(expect.arrayContaining(Object.keys(notes)));
    }
  }
});

test('a train that is sent past Zeds runs as far as them, and is told why there', () => {
  const reach = DRILLS.find(({ id }) => id === 'train-reach');
  const past = SEEDS.slice(0, 40)
    .map((seed) => questionOf(reach, seed))
    .filter(
      ({ rule, state }) => rule === 'train.zeds-stop' && state.world.units.some(({ side }) => side === 'arrival'),
    );
  expect(past).not.toEqual([]);
  for (const question of past) {
    const { actions, supposed, notes } = mistakeOf(question, ['center']);
    const { at } = piece(question.state, 'mob');
    expect([actions, supposed]).toMatchObject([[{ to: at }], [{ at: 'center' }]]);
    expect(notes).toEqual({ [at]: expect.stringContaining('Zeds') });
  }
});

test('an answer is right only if it is whole', () => {
  const tries = [['b', 'a'], ['a'], ['a', 'b', 'c'], ['a', 'c']];
  expect(tries.map((picked) => isRight({ right: ['a', 'b'] }, picked))).toEqual([true, false, false, false]);
});

function round(tallies, missed = (_) => false) {
  const [chance, answered] = [chanceOf(1), []];
  while (answered.length < QUESTIONS)
    answered.push({ ...nextUp(DRILLS, tallies, answered, chance), right: !missed(answered.length) });
  return answered.map(({ drill }) => drill.id);
}

test('a round repeats only a missed rule, three questions later', () => {
  expect(new Set(round({})).size).toBe(QUESTIONS);
  const ids = round({}, (index) => index === 1);
  expect([ids[4], new Set(ids).size]).toEqual([ids[1], QUESTIONS - 1]);
  expect(new Set(round({}, () => true)).size).toBe(6);
});

test('a rule missed last time opens the round, and a mastered one waits', () => {
  const ids = round({ siren: { asked: 5, right: 4, streak: 0 }, fare: { asked: 3, right: 3, streak: 3 } });
  expect(ids[0]).toBe('siren');
  expect(ids).not.toContain('fare');
});

test('the answer that would master a rule has to get past its trap', () => {
  const tallies = { [DRILLS[0].id]: { asked: 2, right: 2, streak: MASTERY - 1 } };
  expect(SEEDS.filter((seed) => nextUp([DRILLS[0]], tallies, [], chanceOf(seed)).seed % 2 === 0)).toEqual([]);
});
