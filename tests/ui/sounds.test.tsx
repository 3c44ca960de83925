// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useGame } from '../../src/store/game';
import Sounds from '../../src/ui/table/Sounds';

const start = vi.fn();
const glide = () => level;
const level = { setValueAtTime: glide, linearRampToValueAtTime: glide, exponentialRampToValueAtTime: glide };
class Speaker {
  frequency = level;
  gain = level;
  currentTime = 0;
  start = start;
  stop() {}
  resume() {}
  close() {}
  connect = (next) => next;
}
const roll = () => useGame.setState({ frame: { event: { type: 'roll', dice: [3] } } });

beforeEach(() => {
  vi.useFakeTimers();
  start.mockClear();
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, Speaker);
});
afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('events that pass without a paint, as in a hidden tab, sound as one', () => {
  render(<Sounds />);
  roll();
  vi.runAllTimers();
  const notes = start.mock.calls.length;
  expect(notes).toBeGreaterThan(0);
  for (let unseen = 0; unseen < 5; unseen++) roll();
  vi.runAllTimers();
  expect(start).toHaveBeenCalledTimes(2 * notes);
});

test('muting calls off a sound that is still due', () => {
  const { unmount } = render(<Sounds />);
  roll();
  unmount();
  vi.runAllTimers();
  expect(start).not.toHaveBeenCalled();
});

test('a browser without Web Audio plays on in silence', () => {
  vi.stubGlobal('AudioContext', undefined);
  render(<Sounds />);
  roll();
  vi.runAllTimers();
  expect(start).not.toHaveBeenCalled();
});
