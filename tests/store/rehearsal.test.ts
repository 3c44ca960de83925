import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { legalActions } from '../../src/engine';
import { outcomeOf, rehearse } from '../../src/store/rehearsal';
import { advance, newSession } from '../../src/store/session';

/** A game at its first question that has several answers. */
function atQuestion() {
  let { session } = newSession({ level: 2, modules: ['trains', 'rumors'], seed: 3 });
  while (!(session.state.decision?.options.length > 1))
    session = advance(session, legalActions(session.state).at(-1)).session;
  return { session, answers: legalActions(session.state).filter(({ type }) => type === 'choose') };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('each answer is worked out once, and leads where it would have unrehearsed', () => {
  const { session, answers } = atQuestion();
  expect(answers.length).toBeGreaterThan(1);
  const stop = rehearse(session, answers);
  vi.runAllTimers();
  for (const answer of answers) {
    expect(outcomeOf(session, { ...answer })).toBe(outcomeOf(session, answer));
    expect(outcomeOf(session, answer)).toEqual(advance(session, answer));
  }
  stop();
  expect(outcomeOf(session, answers[0])).not.toBe(outcomeOf(session, answers[0]));
});

test('an answer given before its rehearsal, or in another game, is worked out on the spot', () => {
  const { session, answers } = atQuestion();
  const stop = rehearse(session, answers);
  expect(outcomeOf(session, answers[0])).toEqual(advance(session, answers[0]));
  vi.runAllTimers();
  expect(outcomeOf({ ...session, id: 'another' }, answers[0]).session.id).toBe('another');
  stop();
});
