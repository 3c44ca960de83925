// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scenarioGame, viewOf } from '../../../src/engine/app';
import { forecastNotes } from '../../../src/ui/table/advisor/notes';
import { Board } from '../../../src/ui/table/board/Board';

const viewWith = (hunt, level = 2) =>
  viewOf(
    scenarioGame({
      format: 1,
      title: 'A small table',
      setup: { level, modules: ['trains', 'rumors'] },
      position: {
        units: { 'sheriff-hunt': { at: hunt }, z: { is: 'zed', at: 'forest-1', strength: [7, 4], hits: 2 } },
        markers: { 'forest-3': ['chaos'] },
        rumors: { 'mystic-amulet': 'hidden:forest-3' },
      },
    }),
  );

const handlers = { onPiece: vi.fn(), onPlace: vi.fn(), onDragStart: vi.fn(), onDrop: vi.fn() };
const place = (id) => document.querySelector(`[data-place="${id}"]`);
const piece = (id) => document.querySelector(`[data-piece="${id}"]`);
const animate = vi.fn(() => ({ cancel() {}, ready: Promise.resolve() }));

beforeEach(() => {
  vi.clearAllMocks();
  // jsdom has no layout, media, animation or pointer capture.
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  Object.assign(Element.prototype, {
    animate,
    setPointerCapture() {},
    getBoundingClientRect: () => new DOMRect(0, 0, 930, 680),
  });
});
afterEach(cleanup);

test('names say all that the eye sees, and keep a hidden rumor hidden', () => {
  render(
    <Board view={viewWith('center')} marks={{ 'forest-3': { state: 'refused', reason: 'Too far' } }} {...handlers} />,
  );
  expect(place('forest-3').getAttribute('aria-label')).toBe(
    'The Farm, Forest 3, cannot be chosen, Too far, Station +3 Supplies, Chaos, a face-down rumor',
  );
  expect(piece('z').getAttribute('aria-label')).toContain('at Forest 1, Strength 7, 2 of 6 Hits taken');
  screen.getByRole('img', { name: 'Forest: the leading Zed is 2 moves from Town Center' });
  expect(document.body.innerHTML).not.toMatch(/amulet/i);
});

test('a piece shows its icon until its picture has come', () => {
  const asked = vi.spyOn(HTMLImageElement.prototype, 'src', 'set');
  render(<Board view={viewWith('center')} {...handlers} />);
  expect(piece('z').querySelector('.stand-in')).not.toBeNull();
  for (const picture of asked.mock.contexts) fireEvent.load(picture);
  expect(piece('z').querySelector('.stand-in')).toBeNull();
});

test('a risk is tagged on its figure, or on the leading Zed with defeat on top, and all are read out', () => {
  const stakes = [
    { kind: 'game', of: 'hold', tag: 'Defeat', chance: 0.01 },
    { kind: 'down', of: 'sheriff-hunt', tag: 'Hunt down', says: 'Sheriff Hunt goes down', chance: 0.2 },
    { kind: 'chaos', of: 'forest-0', tag: 'Chaos', chance: 0.1 },
  ];
  const notes = forecastNotes([{ track: 'forest', moves: 1, stakes }]);
  render(<Board view={viewWith('forest-0')} trackNotes={notes} {...handlers} />);
  const tags = [...document.querySelectorAll('.risk')].map((tag) => [tag.style.left, tag.textContent]);
  expect(tags).toEqual([
    ['1.94em', 'Defeat 1%'],
    ['3.05em', 'Hunt down 20%'],
  ]);
  expect(document.querySelector('.is-alarm').textContent).toBe('Defeat 1%');
  expect(document.querySelectorAll('.peril.is-danger')).toHaveLength(1);
  screen.getByRole('img', { name: /The game is lost, 1%. Sheriff Hunt goes down, 20%. Chaos spreads, 10%/ });
});

test('the Laboratory and the tunnel come with their levels', () => {
  const { rerender } = render(<Board view={viewWith('center')} {...handlers} />);
  const present = () => ['laboratory', 'tunnel-0'].filter(place);
  expect(present()).toEqual([]);
  rerender(<Board view={viewWith('center', 4)} {...handlers} />);
  expect(present()).toEqual(['laboratory', 'tunnel-0']);
});

test('the keyboard picks a piece and then a marked place', async () => {
  render(<Board view={viewWith('center')} marks={{ 'highway-1': { state: 'legal' } }} {...handlers} />);
  await userEvent.keyboard('{Tab}{Tab}{Enter}{PageDown}{Enter}{ArrowRight}{Enter}');
  expect(handlers.onPiece.mock.calls).toEqual([['sheriff-hunt']]);
  expect(handlers.onPlace.mock.calls).toEqual([['highway-1'], ['highway-2']]);
});

test('a drag drops the piece and is no tap; a slight slip is still a tap', async () => {
  render(<Board view={viewWith('center')} {...handlers} />);
  const target = piece('sheriff-hunt');
  const dragTo = (clientX, clientY) =>
    userEvent.pointer([
      { keys: '[MouseLeft>]', target, coords: { clientX: 400, clientY: 310 } },
      { target, coords: { clientX, clientY } },
      { keys: '[/MouseLeft]', target, coords: { clientX, clientY } },
    ]);
  await dragTo(305, 262);
  expect(handlers.onDrop.mock.calls).toEqual([['sheriff-hunt', 'forest-0']]);
  expect(handlers.onPiece).not.toHaveBeenCalled();
  await dragTo(403, 312);
  expect(handlers.onPiece.mock.calls).toEqual([['sheriff-hunt']]);
  expect(handlers.onDragStart).toHaveBeenCalledOnce();
});

test.each([
  [false, 'transform'],
  [true, 'opacity'],
])('with reduced motion %s, a move animates %s', async (matches, property) => {
  vi.stubGlobal('matchMedia', () => ({ matches }));
  const { rerender } = render(<Board view={viewWith('center')} {...handlers} />);
  const event = { type: 'move', how: 'walk', from: 'center', path: ['forest-0'], units: ['sheriff-hunt'], spaces: [] };
  rerender(<Board view={viewWith('forest-0')} motion={{ events: [event], ms: 500 }} {...handlers} />);
  await vi.waitFor(() => expect(animate.mock.contexts).toEqual([piece('sheriff-hunt')]));
  expect(piece('sheriff-hunt').style.getPropertyValue('--waiting-at')).toBe('');
  expect(new Set([animate.mock.calls[0][0]].flat().flatMap(Object.keys))).toEqual(new Set([property]));
});

test('the places in reach light outward from the piece, 30 ms apart', () => {
  const marks = {
    'highway-0': { state: 'legal' },
    'forest-0': { state: 'legal' },
    'forest-1': { state: 'must-stop' },
    'forest-2': { state: 'refused' },
  };
  render(<Board view={viewWith('center')} selected="sheriff-hunt" marks={marks} {...handlers} />);
  const waves = animate.mock.calls.map(([frames, { duration }], index) => [
    Math.round(frames[1].offset * duration),
    [...animate.mock.contexts[index].children].map((ring) => ring.getAttribute('class')),
  ]);
  expect(waves).toEqual([
    [30, ['is-legal', 'is-legal']],
    [60, ['is-must-stop']],
  ]);
});

test('an event that is just like the one before plays again', async () => {
  const activation = () => ({ events: [{ type: 'activate', track: 'forest', units: [], spaces: [] }], ms: 500 });
  const { rerender } = render(<Board view={viewWith('center')} motion={activation()} {...handlers} />);
  await vi.waitFor(() => expect(animate).toHaveBeenCalled(), 20_000);
  const flashes = animate.mock.calls.length;
  rerender(<Board view={viewWith('center')} motion={activation()} {...handlers} />);
  expect(animate).toHaveBeenCalledTimes(2 * flashes);
});
