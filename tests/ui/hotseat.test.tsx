// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { applyAction, scenarioGame } from '../../src/engine/app';
import { handOver, openSession, redo, undo, useGame } from '../../src/store/game';
import { commit, selectPiece, tapPlace } from '../../src/store/orders';
import { saveSession } from '../../src/store/saves';
import { sessionFrom } from '../../src/store/session';
import { CEREMONIES, useSettings } from '../../src/store/settings';
import { Table } from '../../src/ui/table/Table';

vi.mock('../../src/store/saves');
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
Element.prototype.animate = () => ({ cancel() {}, ready: Promise.resolve() });
useSettings.setState({ speed: 'instant', muted: true, asks: [...CEREMONIES] });
afterEach(cleanup);

const owners = ['sheriff-hunt', 'deputy-schmidt', 'mr-johnson'];
const session = () => useGame.getState().session;
const left = () => session().state.world.playerActions;
const move = (unit) => ({ type: 'move', unit, to: 'forest-0' });

function position(playerActions, more = {}) {
  const units = { ...Object.fromEntries(owners.map((id) => [id, { at: 'center' }])), ...more.units };
  const { world } = scenarioGame({
    setup: { level: 5, modules: [], players: 3 },
    position: { actions: 0, ...more, units },
  });
  return { world: { ...world, owners, playerActions } };
}

function sitDown(state, actor = 0) {
  openSession({ ...sessionFrom(state, ['Ann', 'Ben', 'Cy']), actor }, { saved: true });
  render(<Table />);
}

test('handing over is saved, and leaves undo and redo alone', () => {
  sitDown(position([true, true, true]));
  act(() => commit(move('sheriff-hunt')));
  act(undo);
  fireEvent.click(screen.getByRole('button', { name: /^Cy/ }));
  expect(saveSession).toHaveBeenLastCalledWith(expect.objectContaining({ actor: 2, actions: [] }));
  act(redo);
  expect([left(), session().actor]).toEqual([[false, true, true], 2]);
  act(() => commit(move('deputy-schmidt')));
  expect(left()).toEqual([false, true, false]);
});

test("with the acting seat spent, the Hero's owner pays", () => {
  sitDown(position([false, true, true]));
  act(() => commit(move('mr-johnson')));
  expect(left()).toEqual([false, true, false]);
});

test('a bystander pays only by agreeing, which a second tap on the place is not', () => {
  sitDown(position([false, true, true]));
  act(() => selectPiece('sheriff-hunt'));
  for (const _ of [1, 2]) act(() => tapPlace('forest-0'));
  expect(left()).toEqual([false, true, true]);
  fireEvent.click(screen.getByRole('button', { name: /^Ben agrees/ }));
  expect(left()).toEqual([false, false, true]);
});

const flight = [
  { type: 'play-card', card: 'news-helicopter' },
  { type: 'choose', option: 'mr-johnson' },
  { type: 'choose', option: 'forest-3' },
];

test.each([
  ['the acting player', [true, true, true], [true, false, true]],
  ['the owner', [true, false, true], [true, false, false]],
  ['nobody who has not agreed', [true, false, false], [true, false, false]],
])('a card that charges with its last answer charges %s', (_, before, after) => {
  sitDown(position(before, { hand: ['news-helicopter'] }));
  act(() => handOver(1));
  for (const action of flight) act(() => commit(action));
  expect(left()).toEqual(after);
  expect(screen.queryByRole('button', { name: /^Ann agrees/ }) !== null).toBe(`${before}` === `${after}`);
});

test('actions as older saves hold them pay as they always did', () => {
  const after = (state, actions) => actions.reduce((now, action) => applyAction(now, action).state, state);
  const walked = after(position([false, true, true]), [{ ...move('mr-johnson'), player: 0 }]);
  expect(walked.world.playerActions).toEqual([false, false, true]);
  const flown = after(position([true, true, true], { hand: ['news-helicopter'] }), [
    { ...flight[0], player: 1 },
    ...flight.slice(1),
  ]);
  expect(flown.world.playerActions).toEqual([false, true, true]);
});

test('a question about an owned Hero names the owner and lights that seat', () => {
  const lit = () => [...document.querySelectorAll('.seat.asked bdi')].map((name) => name.textContent);
  sitDown(position([true, true, true], { hand: ['news-helicopter'] }));
  act(() => commit(flight[0]));
  expect(document.querySelector('[data-option="mr-johnson"]').textContent).toContain('Cy');
  expect(lit()).toEqual(['Ann', 'Ben', 'Cy']);
  act(() => commit(flight[1]));
  expect(document.querySelector('#prompt').textContent).toMatch(/Johnson belongs to .Cy/);
  expect(lit()).toEqual(['Cy']);
});

test('End phase counts a free Action, and asks', () => {
  sitDown(position([false, false, false]));
  fireEvent.click(screen.getByRole('button', { name: /^End phase \d free Action/ }));
  expect(session().actions).toEqual([]);
  expect(document.querySelector('#consequences').textContent).toContain('Initiative');
});
