// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { applyAction, choreOf, scenarioGame } from '../../src/engine/app';
import { openSession, redo, undo, useGame } from '../../src/store/game';
import { commit, useOrders } from '../../src/store/orders';
import { newSession, sessionFrom } from '../../src/store/session';
import { readSettings, useSettings } from '../../src/store/settings';
import { Table } from '../../src/ui/table/Table';

vi.mock('../../src/store/saves');
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
Element.prototype.animate = () => ({ cancel() {}, ready: Promise.resolve() });
Element.prototype.scrollIntoView = () => {};
HTMLDialogElement.prototype.showModal = () => {};
useSettings.setState({ speed: 'instant', muted: true });
afterEach(cleanup);

const setup = { level: 2, modules: ['trains', 'rumors'] };
const session = () => useGame.getState().session;
const played = () => session().actions.map(({ type, option }) => option ?? type);
const unit = (id) => session().state.world.units.find((other) => other.id === id);
const zed = (at, strength = [7, 4]) => ({ is: 'zed', at, strength });
const civilians = (at) => ({ is: 'civilians', at, strength: [4, 2] });
const [piece, place] = ['piece', 'place'].map((kind) => (id) => `[data-${kind}="${id}"]`);

function sitDown(position, dice = []) {
  openSession(sessionFrom(scenarioGame({ setup, position, dice })), { saved: true });
  render(<Table />);
}

function tap(...selectors) {
  for (const selector of selectors) fireEvent.click(document.querySelector(selector));
}

test('a safe move goes at once and keeps its undo, and a fight waits for Confirm', () => {
  sitDown({ actions: 2, units: { c: civilians('forest-0'), z: zed('forest-2') } });
  tap(piece('c'), place('forest-1'));
  expect(played()).toEqual(['move']);
  tap(piece('c'), place('forest-2'));
  expect(played()).toEqual(['move']);
  expect(useOrders.getState().pending).toMatchObject({ to: 'forest-2' });
  act(undo);
  expect(unit('c').at).toBe('forest-0');
});

test('an order is given again in one tap, and a spent phase ends by itself with a line in the log', () => {
  sitDown({ actions: 2, units: { c: civilians('center') }, events: [{ actions: 1 }, { actions: 1 }] }, [1, 1]);
  tap(piece('c'), '[data-action*="forage"]');
  expect(played()).toEqual(['forage']);
  tap('[data-shortcut*="forage"]');
  expect(played().slice(0, 3)).toEqual(['forage', 'forage', 'end-phase']);
  expect(session().log.map(({ text }) => text)).toContain('Nothing is left to do in the Action Phase.');
});

test('a phase does not end by itself when that would cost an undo', () => {
  sitDown({ actions: 1, units: { c: civilians('forest-0') } });
  tap(piece('c'), place('forest-1'));
  expect(played()).toEqual(['move']);
});

test('Initiative is there to spend as the Action Phase opens', () => {
  sitDown({ actions: 0, units: { 'deputy-schmidt': { at: 'center' } }, events: [{ actions: 1 }, { actions: 1 }] });
  tap('[data-control="end-phase"]', '[data-control="confirm"]');
  expect(session().state.world.phase).toBe('action');
  expect(unit('deputy-schmidt').granted).toBe(1);
});

test('Hits are shared out, undone and redone in one step, and the stronger Zed is proposed', () => {
  const units = { c: civilians('forest-1'), weak: zed('forest-2', [3, 2]), strong: zed('forest-2', [4, 2]) };
  sitDown({ actions: 2, ammo: 1, units }, [6, 6]);
  tap(piece('c'), place('forest-2'), '[data-control="confirm"]');
  const { left } = session().state.decision.share;
  expect(left).toBeGreaterThan(1);
  tap('[data-split].primary');
  expect([unit('strong').hits, session().state.decision]).toEqual([left, undefined]);
  act(undo);
  expect(unit('strong').hits).toBe(0);
  act(redo);
  expect(unit('strong').hits).toBe(left);
});

test('an ability is used on the same unit again in one tap, which is then in hand', () => {
  const units = { 'sheriff-hunt': { at: 'center' }, a: civilians('center'), b: civilians('forest-0') };
  sitDown({ actions: 0, units, events: [{ actions: 1 }, { actions: 1 }, { actions: 1 }] });
  expect(document.querySelector('[data-again]')).toBeNull();
  tap('[data-shortcut*="leadership"]', '[data-option="b"]', '[data-control="end-phase"]', '[data-control="confirm"]');
  expect(unit('b').granted).toBe(0);
  tap('[data-again*="leadership"]');
  expect([unit('a').granted, unit('b').granted, useOrders.getState().piece]).toEqual([0, 1, 'b']);
});

test('two targets are two buttons, and a reduced Zed keeps its name', () => {
  const units = { c: civilians('forest-1'), a: { ...zed('forest-2'), hits: 3 }, b: zed('forest-2', [5, 3]) };
  sitDown({ actions: 2, ammo: 2, units }, [1, 1]);
  tap(piece('c'));
  fireEvent.click(screen.getByRole('button', { name: /^Gunfire: Zeds 7 \(now 4\)/ }));
  expect(session().actions).toMatchObject([{ type: 'shoot', target: 'a' }]);
  expect(session().log[0].text + session().log[1].text).toContain('Zeds 7 (now 4)');
});

test('a shot in the dock names the space of a Zed that has a namesake', () => {
  const units = { c: civilians('forest-1'), a: zed('forest-2'), b: zed('highway-5') };
  sitDown({ actions: 2, ammo: 2, units });
  expect(document.querySelector('[data-shortcut*="shoot"]').textContent).toContain('At Forest 2');
});

const wordsOn = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

test.each([
  ['namesakes on two spaces', { a: zed('forest-2'), b: zed('forest-3') }, 'At The Farm'],
  [
    'a mob with namesakes elsewhere',
    { a: zed('forest-2'), b: zed('forest-2', [6, 3]), x: zed('highway-5'), y: zed('highway-5', [6, 3]) },
    'Zeds 6, Forest 2',
  ],
  ['namesakes of which one is hurt', { a: zed('forest-2'), b: { ...zed('forest-2'), hits: 1 } }, 'Zeds 7, 1 Hit'],
  [
    'namesakes of which one is Toxic',
    { a: zed('forest-2'), b: { ...zed('forest-2'), markers: ['toxic'] } },
    'Zeds 7, Toxic',
  ],
  ['twins', { a: zed('forest-2'), b: zed('forest-2') }, 'Zeds 7, no. 2'],
])('shots at %s never read alike', (_, zeds, words) => {
  sitDown({ actions: 2, ammo: 2, units: { 'captain-piazza': { at: 'forest-0' }, ...zeds } });
  expect(new Set(wordsOn('[data-shortcut*="shoot"]')).size).toBe(2);
  expect(wordsOn(`[data-shortcut*='"b"']`)).toEqual([expect.stringContaining(words)]);
  tap(piece('captain-piazza'));
  expect(new Set(wordsOn('[data-action*="shoot"]')).size).toBe(2);
});

test('the same shot by two namesakes says who fires', () => {
  sitDown({ actions: 2, ammo: 2, units: { a: civilians('forest-1'), b: civilians('forest-3'), z: zed('forest-2') } });
  const [a, b] = wordsOn('[data-shortcut*="shoot"]');
  expect([a, b]).toEqual([
    expect.stringContaining('Gunfire (Forest 1)'),
    expect.stringContaining('Gunfire (The Farm)'),
  ]);
});

test('a button says what it spends', () => {
  const units = { 'wh-cargo': { at: 'forest-3' }, c: civilians('forest-3'), r: { is: 'refugees', at: 'forest-3' } };
  sitDown({ actions: 2, ammo: 2, supplies: 5, units: { ...units, z: zed('forest-4') } });
  expect(wordsOn('[data-shortcut*="shoot"]')).toEqual([expect.stringContaining('1 Ammo')]);
  tap(piece('c'));
  expect(wordsOn('[data-action*="barricade"]')).toEqual([expect.stringMatching(/1 Action \d Supplies/)]);
  tap(piece('wh-cargo'));
  expect(wordsOn('[data-rider]')).toEqual([
    expect.stringMatching(/Rides free$/),
    expect.stringMatching(/Board: 1 Action$/),
  ]);
});

test.each([
  ['the other train', 'express-bv', { at: 'center' }],
  ['Refugees', 'r', { is: 'refugees', at: 'forest-1' }],
])('with a turned train in hand, a tap on %s picks it up and sends nobody there', (_, id, friend) => {
  sitDown({ actions: 3, units: { 'wh-cargo': { at: 'forest-3' }, [id]: friend } });
  tap(piece('wh-cargo'), '[data-action*="turn-train"]');
  expect(useOrders.getState().piece).toBe('wh-cargo');
  tap(piece(id));
  expect(useOrders.getState()).toMatchObject({ piece: id, pending: null });
  expect(played()).toEqual(['turn-train']);
});

test('a tap on a friend who covers a lit space previews the move, and a second one picks the friend up', () => {
  sitDown({ actions: 2, units: { c: civilians('forest-1'), friend: civilians('forest-2') } });
  tap(piece('c'), piece('friend'));
  expect(useOrders.getState().pending).toEqual({ type: 'move', unit: 'c', to: 'forest-2' });
  tap(piece('friend'));
  expect([played(), useOrders.getState().piece]).toEqual([[], 'friend']);
});

test('a tap on a Zed previews the attack, and a second one gives it', () => {
  sitDown({ actions: 2, units: { c: civilians('forest-1'), z: zed('forest-2') } }, [3, 3]);
  tap(piece('c'), piece('z'));
  expect([played(), useOrders.getState().pending]).toEqual([[], { type: 'move', unit: 'c', to: 'forest-2' }]);
  tap(piece('z'));
  expect(played()[0]).toBe('move');
});

test('a question about a space is not answered by one tap on a piece', () => {
  const units = { c: civilians('forest-1'), z: zed('forest-4') };
  sitDown({ actions: 2, units, rumors: { 'red-telephone': 'hand' } });
  act(() => commit({ type: 'use-rumor', rumor: 'red-telephone' }));
  tap(piece('z'));
  expect([played(), useOrders.getState().pending]).toEqual([['use-rumor'], { type: 'choose', option: 'forest-4' }]);
});

test('a Zed in range that cannot be attacked says why, and a second tap picks it up', () => {
  sitDown({ actions: 0, ammo: 2, units: { c: civilians('forest-1'), z: zed('forest-2'), far: zed('forest-5') } });
  tap(piece('c'), piece('z'));
  expect(screen.getByRole('alert').textContent).toMatch(/Action/);
  tap(piece('z'));
  expect(useOrders.getState().piece).toBe('z');
  tap(piece('c'), piece('far'));
  expect(useOrders.getState().piece).toBe('far');
});

test('a card that forbids all attacks says so at a tap on a Zed', () => {
  const position = { actions: 2, ammo: 2, event: 'hush', units: { c: civilians('forest-1'), z: zed('forest-2') } };
  openSession(sessionFrom(scenarioGame({ setup: { level: 2, modules: ['expansion-2'] }, position })), { saved: true });
  render(<Table />);
  tap(piece('c'), piece('z'));
  expect(screen.getByRole('alert').textContent).toContain('keeping quiet');
});

test('a lone rider is a button in the dock', () => {
  sitDown({ actions: 2, units: { 'wh-cargo': { at: 'forest-1' }, c: civilians('forest-1') } });
  tap(piece('wh-cargo'), '[data-rider="c"]');
  expect(useOrders.getState().passengers).toEqual(['c']);
});

test('the list of passengers closes after a pick', () => {
  const [a, b, c] = Array(3).fill(civilians('center'));
  sitDown({ actions: 2, units: { 'wh-cargo': { at: 'center' }, a, b, c } });
  tap(piece('wh-cargo'), '[data-tray="passengers"]', '[data-rider="c"]');
  expect(useOrders.getState()).toMatchObject({ passengers: ['c'], tray: null });
});

test("a fight's reroll is a button on its large dice, and in the dock once they are folded away", async () => {
  sitDown({ actions: 2, units: { 'sheriff-hunt': { at: 'forest-1' }, z: zed('forest-2') } }, [1, 2]);
  tap(piece('sheriff-hunt'), place('forest-2'), '[data-control="confirm"]');
  const rerolls = () => [...document.querySelectorAll('[data-option="reroll"]')].map((it) => !!it.closest('.fight'));
  await vi.waitFor(() => expect(rerolls()).toEqual([true]), 20_000);
  tap('.fold');
  expect(rerolls()).toEqual([false]);
});

test("the setup's lines are folded away behind one sentence", async () => {
  openSession(newSession({ ...setup, seed: 1 }).session, { saved: true });
  render(<Table />);
  tap('[aria-label="Open log"]');
  const heading = await screen.findByRole('button', { name: 'Setup', hidden: true }, { timeout: 20_000 });
  expect(heading.closest('div').textContent).toMatch(/^SetupDusk falls.*Ammo\.$/);
  fireEvent.click(heading);
  expect(heading.closest('div').querySelectorAll('li').length).toBeGreaterThan(10);
});

function choreAfter(position, action, dice = []) {
  const { state } = applyAction(scenarioGame({ setup, position, dice }), action);
  expect(state.decision).toBeDefined();
  return choreOf(state)?.action.option;
}

test.each([
  ['no Zed meets anyone', {}, 'pass'],
  ['the first track has a fight', { a: civilians('forest-1') }, 'mountain'],
  ['the last track has a fight', { a: civilians('suburbs-2') }, 'pass'],
  ['two tracks have a fight', { a: civilians('forest-1'), b: civilians('highway-1') }, undefined],
  ['one has a fight and one is empty', { a: civilians('forest-1'), m: zed('forest-6') }, undefined],
])('the order of the tracks, when %s', (_, more, answer) => {
  const zeds = { f: zed('forest-2'), m: zed('mountain-2'), h: zed('highway-2'), s: zed('suburbs-3') };
  const position = { units: { ...zeds, ...more }, events: [{ zeds: ['all'], actions: 1 }, { actions: 1 }] };
  expect(choreAfter(position, { type: 'end-phase' })).toBe(answer);
});

test.each([
  [20, 'ammo'],
  [19, undefined],
])('with %i Supplies, the find taken unasked is %s', (supplies, answer) => {
  const position = { actions: 2, supplies, units: { c: civilians('center') } };
  expect(choreAfter(position, { type: 'forage', unit: 'c' }, [6])).toBe(answer);
});

test.each([
  ['twins', {}, 'a'],
  ['one that is hurt', { hits: 1 }, undefined],
  ['one that is armed', { markers: ['well-armed'] }, undefined],
])('the defender, among %s', (_, mark, answer) => {
  const units = { a: civilians('forest-3'), b: { ...civilians('forest-3'), ...mark }, z: zed('forest-4') };
  const position = { units, events: [{ zeds: ['forest'], actions: 1 }, { actions: 1 }] };
  expect(choreAfter(position, { type: 'end-phase' })).toBe(answer);
});

test.each([
  ['the stronger of two dying Zeds is destroyed unasked', {}, 'b'],
  ['a marker on the weaker one makes it a question', { markers: ['toxic'] }, undefined],
])('of one Hit, %s', (_, mark, answer) => {
  const units = {
    c: civilians('forest-1'),
    a: { ...zed('forest-2', [5, 3]), hits: 5, ...mark },
    b: { ...zed('forest-2'), hits: 5 },
  };
  const start = scenarioGame({ setup, position: { actions: 2, units }, dice: [3, 3] });
  const { state } = applyAction(start, { type: 'move', unit: 'c', to: 'forest-2' });
  expect(state.decision.share.left).toBe(1);
  expect(choreOf(state)?.action.option).toBe(answer);
});

test.each([
  [6, ['forage', 'pass']],
  [1, ['forage']],
])('on a Forage roll of %i the Amulet stops play only if it helps', (die, actions) => {
  const units = { 'sheriff-hunt': { at: 'forest-3' } };
  sitDown({ actions: 2, units, rumors: { 'mystic-amulet': 'held:sheriff-hunt' } }, [die]);
  tap(piece('sheriff-hunt'), '[data-action*="forage"]');
  expect(played()).toEqual(actions);
  expect(document.querySelector('[data-option="die-1"] .dice') !== null).toBe(die === 1);
});

test('with a train in hand, Refugees are offered a seat and a dog is told why not', () => {
  const units = { 'wh-cargo': { at: 'forest-2' }, r: { is: 'refugees', at: 'forest-2' }, pickles: { at: 'forest-2' } };
  sitDown({ actions: 2, units });
  tap(piece('wh-cargo'), piece('pickles'));
  expect(screen.getByRole('alert').textContent).toMatch(/cannot ride/);
  tap(piece('r'), '[data-control="confirm"]');
  expect(played()).toEqual(['board-train']);
  expect(useOrders.getState().piece).toBe('wh-cargo');
  expect(document.querySelector('.stage .train .passenger')).not.toBeNull();
});

test.each([
  [[], []],
  [
    ['dice', 'rerolls'],
    ['saving-rolls', 'keep-cards'],
  ],
])('settings stored with the quiet prompts %j open asking %j', (quiet, asks) => {
  const kept = { speed: 'fast', muted: true, forecast: false };
  expect(readSettings({ ...kept, tips: true, quiet })).toMatchObject({ ...kept, asks });
});

test('answers tell namesakes apart', () => {
  useSettings.setState({ asks: ['hits'] });
  const units = { c: civilians('forest-1'), plain: zed('forest-2'), toxic: { ...zed('forest-2'), markers: ['toxic'] } };
  openSession(
    sessionFrom(scenarioGame({ setup: { level: 5, modules: [] }, position: { actions: 2, units }, dice: [6, 6] })),
    { saved: true },
  );
  render(<Table />);
  tap(piece('c'), place('forest-2'), '[data-control="confirm"]');
  const answers = [...document.querySelectorAll('[data-option] > span')].map(({ textContent }) => textContent.trim());
  useSettings.setState({ asks: [] });
  expect(answers).toEqual(['Zeds 7, unmarked', 'Zeds 7, Toxic']);
});
