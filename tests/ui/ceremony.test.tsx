// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { scenarioGame } from '../../src/engine/app';
import { openSession, redo, undo, useGame } from '../../src/store/game';
import { useOrders } from '../../src/store/orders';
import { sessionFrom } from '../../src/store/session';
import { settingsSchema, useSettings } from '../../src/store/settings';
import { Table } from '../../src/ui/table/Table';

vi.mock('../../src/store/saves');
window.matchMedia = () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
Element.prototype.animate = () => ({ cancel() {} });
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
  const kept = { speed: 'fast', muted: true, forecast: false, tips: true };
  expect(settingsSchema.parse({ ...kept, quiet })).toMatchObject({ ...kept, asks });
});
