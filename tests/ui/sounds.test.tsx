// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useGame } from '../../src/store/game';
import { useSettings } from '../../src/store/settings';
import Sounds from '../../src/ui/table/sound/Sounds';

const start = vi.fn();
const glide = () => level;
const aim = vi.fn();
const level = {
  setTargetAtTime: aim,
  setValueAtTime: glide,
  linearRampToValueAtTime: glide,
  exponentialRampToValueAtTime: glide,
};
class Speaker {
  frequency = level;
  gain = level;
  currentTime = 0;
  context = this;
  destination = this;
  copyToChannel() {}
  start = start;
  stop() {}
  resume() {}
  close() {}
  connect = (next) => next;
}
const roll = () => useGame.setState({ beat: { events: [{ type: 'roll', dice: [3] }] } });

beforeEach(() => {
  vi.useFakeTimers();
  start.mockClear();
  for (const name of [
    'AudioContext',
    'OscillatorNode',
    'GainNode',
    'AudioBuffer',
    'AudioBufferSourceNode',
    'BiquadFilterNode',
  ])
    vi.stubGlobal(name, Speaker);
});
afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('events that pass without a paint, as in a hidden tab, sound as one', () => {
  render(<Sounds />);
  start.mockClear();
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
  start.mockClear();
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

test('the bed tightens as the Zeds come nearer', () => {
  render(<Sounds />);
  const pulseAt = (away) => {
    useGame.setState({ view: { threats: { forest: 7, highway: away } } });
    return aim.mock.calls.at(-2)[0];
  };
  expect(pulseAt(4)).toBeLessThan(pulseAt(1));
});

test('settings from before the volumes open, and each volume is its own', () => {
  const state = { speed: 'fast', muted: false, forecast: false, tips: true, quiet: ['dice'] };
  localStorage.setItem('rumors-and-rails-settings', JSON.stringify({ state, version: 0 }));
  useSettings.persist.rehydrate();
  expect(useSettings.getState()).toMatchObject({ speed: 'fast', forecast: false, effectsVolume: 70, bedVolume: 40 });
  render(<Sounds />);
  useSettings.setState({ bedVolume: 0 });
  expect(aim.mock.calls.slice(-2).map(([volume]) => volume)).toEqual([0.7, 0]);
});
