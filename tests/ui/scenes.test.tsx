// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { combatTable, percent, previewAction, scenarioGame, tollOf } from '../../src/engine/app';
import { act, showNext, startUnsaved, undo, useGame } from '../../src/store/game';
import { useSettings } from '../../src/store/settings';
import { changeMarks } from '../../src/ui/table/board-cues';
import TollQuestion from '../../src/ui/table/dock/TollQuestion';
import { FightScene } from '../../src/ui/table/panels/FightScene';
import { reportOf } from '../../src/ui/table/panels/turn-report';

const game = useGame.getState;
const zed = (at, strength = [7, 4], hits = 0) => ({ is: 'zed', at, strength, hits });
const folk = (at, hits = 0) => ({ is: 'civilians', at, strength: [4, 2], hits });
const hour = (...zeds) => ({ zeds, outbreak: false, eat: 0, actions: 2, refugeeMoves: 0 });
const open = (position, dice = []) =>
  startUnsaved(scenarioGame({ format: 1, title: 'Test', setup: { level: 2, modules: [] }, position, dice }));

function nextTurn(event, position, dice = []) {
  open({ events: [event, hour()], ...position }, dice);
  act({ type: 'end-phase' });
}

function beats() {
  const shown = [];
  for (; game().frame; showNext()) shown.push(game().beat.events);
  return shown;
}

const report = () => reportOf(game().turn, game().view).map(({ title, detail }) => `${title} / ${detail}`);

beforeEach(() => {
  vi.useFakeTimers();
  useSettings.setState({ speed: 'instant', asks: [] });
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const WALKERS = { units: { a: zed('forest-2'), b: zed('highway-2') }, supplies: 3 };

test('Zeds that only walk share one beat, and the meal has none', () => {
  useSettings.setState({ speed: 'normal' });
  nextTurn({ ...hour('forest', 'highway'), eat: 1 }, WALKERS);
  const [card, walk, ...others] = beats();
  expect(card.at(-1).type).toBe('card');
  expect(walk.filter(({ type }) => type === 'move').map(({ units }) => units)).toEqual([['a'], ['b']]);
  expect(walk.some(({ type }) => type === 'resource')).toBe(true);
  expect(others).toEqual([]);
});

test('step by tap gives every line of the log a beat', () => {
  useSettings.setState({ speed: 'step' });
  nextTurn({ ...hour('forest', 'highway'), eat: 1 }, WALKERS);
  expect(beats().map((events) => events.map(({ text }) => text))).toEqual(game().session.log.map(({ text }) => [text]));
});

const RAID = {
  units: {
    'sheriff-hunt': { at: 'highway-1', hits: 1 },
    folk: folk('center'),
    fleeing: { is: 'refugees', at: 'forest-1' },
    a: zed('highway-2', [9, 5]),
    b: zed('forest-2'),
    c: zed('mountain-6'),
  },
};

test('losses are staged, and the report has the three worst, in order', () => {
  useSettings.setState({ speed: 'normal' });
  nextTurn(hour('mountain', 'forest', 'highway'), RAID, [1, 1, 1, 1]);
  const staged = [];
  do {
    staged.push(...beats().flatMap((events) => events.at(-1).drama?.kind ?? []));
  } while (game().view.decision && !act({ type: 'choose', option: game().view.decision.options.at(-1).id }));
  expect(staged).toEqual(['village', 'devoured', 'saving-roll', 'death']);
  expect(report()).toEqual([
    'Sheriff Hunt goes down / At Highway 1. Now in the Cemetery',
    'The Refugees are devoured / At Forest 1. Now in the Cemetery',
    "Lefty's Pass is lost / 9 Chaos to spare",
  ]);
});

test('the report and its marks last until the next order', () => {
  nextTurn(hour('forest'), { units: { folk: folk('center'), a: zed('forest-2') } });
  expect(report()).toEqual(['Zeds advance: Forest / The nearest are 2 moves from Town Center']);
  expect(Object.keys(changeMarks(game().turn))).toEqual(['forest-1']);
  act({ type: 'move', unit: 'folk', to: 'highway-0' });
  expect(report()).toEqual([]);
});

test.each([
  ['Destroyed', { a: zed('forest-2', [2, 1], 5) }, 0, [6, 6]],
  ['Driven back', { a: zed('forest-2', [4, 2]) }, 0, [5, 4]],
  ['One destroyed, the rest driven back', { a: zed('forest-2', [2, 1], 5), b: zed('forest-2', [2, 1]) }, 0, [5, 4]],
  ['Civilians driven back', { a: zed('forest-2', [6, 3]) }, 0, [3, 3]],
  ['Civilians down', { a: zed('forest-2', [9, 5]) }, 3, [1, 1, 1]],
])('the last word of a fight is "%s"', (word, foes, hits, dice) => {
  useSettings.setState({ asks: ['hits'] });
  open({ actions: 2, units: { folk: folk('forest-1', hits), ...foes } }, dice);
  act({ type: 'move', unit: 'folk', to: 'forest-2' });
  while (game().view.decision) act({ type: 'choose', option: game().view.decision.options[0].id });
  const { container } = render(<FightScene fight={game().recap.fight} options={[]} />);
  expect(container.querySelector('.verdict-line').textContent.trim()).toBe(word);
  expect(container.querySelectorAll('.foes .fighter')).toHaveLength(Object.keys(foes).length);
  const piece = game().view.pieces.find(({ id }) => id === 'folk');
  expect(container.querySelectorAll('.ours .is-drained')).toHaveLength(piece.hits);
});

test('a certain result is 100%, however many dice are thrown', () => {
  open({ actions: 1, units: { folk: folk('forest-1'), a: zed('forest-2') } });
  const [combat] = previewAction(game().session.state, { type: 'move', unit: 'folk', to: 'forest-2' }).combats;
  const results = combat.results.map((result) => ({ ...result, foesLose: true }));
  expect([0, 1, 2].map((extraDice) => combatTable({ ...combat, results, extraDice }).success)).toEqual([1, 1, 1]);
  expect([1 + 2e-16, 1 - 2e-16, 0.999, 1 / 3, 0].map(percent)).toEqual(['100%', '100%', '99%', '33%', '0%']);
});

function askToll() {
  const { session, view } = game();
  render(<TollQuestion toll={tollOf(session.state)} state={session.state} view={view} names={[]} />);
}
const tapWay = (way) => fireEvent.click(document.querySelector(`[data-way="${way}"]`));
const hitsOn = (unit) => game().view.pieces.find(({ id }) => id === unit).hits;

test('Bad Water is one question, which names its harm', () => {
  nextTurn('bad-water', { supplies: 3, units: { a: folk('center'), b: folk('highway-1', 2) } }, [6, 6, 6, 5]);
  while (!game().session.state.decision) act({ type: 'end-phase' });
  askToll();
  expect(screen.getByRole('button', { name: '2 to go' }).disabled).toBe(true);
  for (const way of ['b', 'b']) tapWay(way);
  screen.getByText(/Civilians 4 go down: certain/);
  fireEvent.click(screen.getByRole('button', { name: 'Clear' }));
  for (const way of ['a', 'supplies', 'b', 'supplies', 'supplies', 'a']) tapWay(way);
  expect(screen.queryByText(/go down/)).toBeNull();
  fireEvent.click(screen.getByRole('button', { name: 'Pay' }));
  expect([game().view.supplies, hitsOn('a'), hitsOn('b'), game().view.decision]).toEqual([1, 2, 3, null]);
});

test('while the stores can pay, the fighters are offered on a tap', () => {
  nextTurn('bad-water', { supplies: 9, units: { a: folk('center'), b: folk('highway-1') } }, [6, 6, 6, 2]);
  askToll();
  expect(document.querySelector('[data-way="a"]')).toBeNull();
  fireEvent.click(screen.getByRole('button', { name: 'Take Hits instead' }));
  tapWay('a');
  fireEvent.click(screen.getByRole('button', { name: 'Pay' }));
  expect([game().view.supplies, hitsOn('a')]).toEqual([8, 1]);
});

test('the Looters take their share in one step, which Undo takes back whole', () => {
  open({
    supplies: 5,
    ammo: 5,
    events: [hour(), hour()],
    units: { folk: folk('center'), looters: { at: 'forest-0' } },
  });
  act({ type: 'end-phase' });
  askToll();
  tapWay('ammo');
  fireEvent.click(screen.getByRole('button', { name: 'Pay' }));
  expect(game().view).toMatchObject({ supplies: 1, ammo: 3, decision: null });
  undo();
  expect(game().view).toMatchObject({ supplies: 5, ammo: 5 });
});
