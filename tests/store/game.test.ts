// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scenarioGame, viewOf } from '../../src/engine/app';
import { act, holdBeat, showNext, skipPlayback, startGame, startUnsaved, useGame } from '../../src/store/game';
import { saveSession } from '../../src/store/saves';
import { useSettings } from '../../src/store/settings';

vi.mock('../../src/store/saves');

const setup = { level: 2, modules: ['trains', 'rumors'] };
const open = (position, dice = []) => startUnsaved(scenarioGame({ format: 1, title: 'Test', setup, position, dice }));
const openDepot = () => open({ actions: 2, supplies: 5, units: { 'wh-cargo': { at: 'center' } } });
const toFarm = { type: 'move-train', train: 'wh-cargo', to: 'forest-3' };
const game = useGame.getState;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  useSettings.setState({ speed: 'normal', asks: [] });
  useGame.setState({ gate: null });
});
afterEach(() => vi.useRealTimers());

test('a number changes when its cause is shown, not before', () => {
  openDepot();
  act(toFarm);
  expect([game().frame.event.type, game().view.supplies]).toEqual(['move', 5]);
  vi.advanceTimersByTime(game().beat.ms);
  expect(game()).toMatchObject({ frame: null, view: { supplies: 8 }, beat: { ms: 0 } });
  expect(game().beat.events.at(-1)).toMatchObject({ type: 'resource', change: 3 });
});

test('a beat waits for a journey that began late, and is never cut short by one', () => {
  useSettings.setState({ speed: 'normal' });
  openDepot();
  act(toFarm);
  const { frame, beat } = game();
  holdBeat(1);
  vi.advanceTimersByTime(beat.ms - 1);
  holdBeat(100);
  vi.advanceTimersByTime(99);
  expect(game().frame).toBe(frame);
  vi.advanceTimersByTime(1);
  expect(game().frame).toBeNull();
});

test('step by tap waits for the tap, and a skip ends on the present', () => {
  useSettings.setState({ speed: 'step' });
  openDepot();
  act(toFarm);
  const { frame } = game();
  holdBeat(100);
  vi.runAllTimers();
  expect(game().frame).toBe(frame);
  showNext();
  expect(game().frame).not.toBe(frame);
  skipPlayback();
  expect(game()).toMatchObject({ frame: null, view: viewOf(game().session.state) });
});

test('instant play still keeps the dice and the fight to look at', () => {
  useSettings.setState({ speed: 'instant' });
  const units = {
    c: { is: 'civilians', at: 'forest-1', strength: [4, 2] },
    z: { is: 'zed', at: 'forest-2', strength: [7, 4] },
  };
  open({ actions: 1, ammo: 1, units }, [3, 4]);
  act({ type: 'shoot', unit: 'c', target: 'z' });
  expect(game().frame).toBeNull();
  expect(game().recap.fight).toMatchObject({ dice: [3, 4], result: { dealt: 2 } });
});

test('a gate turns an action away, and nothing changes', () => {
  openDepot();
  const { session } = game();
  useGame.setState({ gate: () => ({ message: 'Try the other train.' }) });
  expect(act(toFarm)).toEqual({ message: 'Try the other train.' });
  expect(game().session).toBe(session);
});

test('only a saved game is saved', () => {
  openDepot();
  act(toFarm);
  expect(saveSession).not.toHaveBeenCalled();
  startGame({ ...setup, seed: 1 });
  expect(saveSession).toHaveBeenCalledWith(game().session);
});

test.each([
  [['saving-rolls'], 0, true],
  [[], 0, false],
  [[], 11, true],
])('always asking %j at Infection %i, the saving roll is asked: %s', (asks, infection, asked) => {
  useSettings.setState({ speed: 'instant', asks });
  const units = {
    c: { is: 'civilians', at: 'forest-1', strength: [2, 1] },
    z: { is: 'zed', at: 'forest-2', strength: [9, 5] },
  };
  open({ actions: 1, infection, units }, [1, 1, 2]);
  act({ type: 'move', unit: 'c', to: 'forest-2' });
  expect(game().view.decision?.rule).toBe(asked ? 'hits.save' : undefined);
});

test('the opening names only the stores that the level has', () => {
  startGame({ level: 0, modules: [], seed: 1 });
  expect(game().frame.event.text).toMatch(/hold the town with 4 Ammo\.$/);
});

test('the setup plays back as one sentence, and the log keeps all of it', () => {
  startGame({ ...setup, seed: 1 });
  expect(game().frame.event.text).toMatch(/^Dusk falls, and .* with \d+ Supplies and \d Ammo\.$/);
  expect(game().queue.filter(({ event }) => event.round === 0)).toEqual([]);
  expect(game().session.log.filter(({ round }) => round === 0).length).toBeGreaterThan(15);
});
