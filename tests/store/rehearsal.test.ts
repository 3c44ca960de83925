import { expect, test } from 'vitest';
import { legalActions, scenarioGame } from '../../src/engine';
import { outcomeOf, rehearse } from '../../src/store/rehearsal';
import { advance, sessionFrom } from '../../src/store/session';

const setup = { level: 2, modules: ['trains', 'rumors'], players: 2 };
const position = { actions: 2, units: { 'wh-cargo': { at: 'center' } } };
const open = () => sessionFrom(scenarioGame({ format: 1, title: 'Test', setup, position }));
const toFarm = (player) => ({ type: 'move-train', train: 'wh-cargo', to: 'forest-3', player });

test('a rehearsed action is worked out once, and leads where it would have unrehearsed', () => {
  const session = open();
  const actions = legalActions(session.state);
  expect(actions.length).toBeGreaterThan(5);
  for (const action of actions) rehearse(session, action);
  for (const action of actions) {
    expect(outcomeOf(session, { ...action })).toBe(outcomeOf(session, action));
    expect(outcomeOf(session, action)).toEqual(advance(session, action));
  }
});

test('a rehearsal does not stand in for another player’s action, or for another game', () => {
  const [session, another] = [open(), open()];
  rehearse(session, toFarm(0));
  expect(outcomeOf(session, toFarm(1)).session.actions).toEqual([toFarm(1)]);
  expect(outcomeOf(another, toFarm(0)).session.id).toBe(another.id);
});
