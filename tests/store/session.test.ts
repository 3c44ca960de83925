import { expect, test } from 'vitest';
import { randomPlay } from '../../e2e/random-play';
import { groupLog } from '../../src/store/log';
import { canUndo, newSession, playAction, redone, undone } from '../../src/store/session';

const setup = (seed) => ({ level: 3, modules: ['trains', 'rumors'], seed });

test.each([1, 2, 3])('undo takes back exactly the actions that reveal nothing, also after JSON (seed %i)', (seed) => {
  let { session } = newSession(setup(seed));
  const seen = new Set();
  for (const { action, events } of randomPlay(session.state, seed)) {
    const before = session;
    session = JSON.parse(JSON.stringify(playAction(session, action).session));
    const revealed = events.some(({ reveals }) => reveals);
    seen.add(revealed);
    expect(canUndo(session)).toBe(!revealed);
    expect(undone(session)).toEqual(revealed ? session : { ...before, undone: [action] });
    if (!revealed) expect(redone(undone(session)).session).toEqual(session);
  }
  expect(seen.size).toBe(2);
});

test('a refused action gives its refusal', () => {
  const { session } = newSession(setup(1));
  expect(playAction(session, { type: 'forage', unit: 'nobody' }).refusal.rule).toBeTruthy();
});

test('a seat without a name gets its number', () => {
  expect(newSession({ ...setup(1), players: 3 }, [' Ann ', '  ']).session.names).toEqual([
    'Ann',
    'Player 2',
    'Player 3',
  ]);
});

test('the log is grouped by round and phase, without the lines that only announce them', () => {
  const line = (type, round, phase, text) => ({ type, round, phase, text, rule: 'round.sequence', spaces: [] });
  const rounds = groupLog([
    line('round', 1, 'prfn', 'Round 1'),
    line('resource', 1, 'eat', 'a'),
    line('phase', 1, 'zeds', 'Zeds Phase'),
    line('move', 1, 'zeds', 'b'),
    line('move', 1, 'zeds', 'c'),
    line('move', 2, 'zeds', 'd'),
  ]);
  const outline = rounds.map(({ round, phases }) => [
    round,
    phases.map(({ phase, lines }) => `${phase}:${lines.map(({ text }) => text)}`),
  ]);
  expect(outline).toEqual([
    [1, ['eat:a', 'zeds:b,c']],
    [2, ['zeds:d']],
  ]);
});
