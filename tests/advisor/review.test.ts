import { expect, test } from 'vitest';
import { advise, playOut, review } from '../../src/advisor';
import { reviewStored } from '../../src/advisor/review';
import { leadOf } from '../../src/advisor/trial';
import { checkAction } from '../../src/engine/app';
import { playAction, sessionFrom } from '../../src/store/session';
import { stretchesOf } from '../../src/store/stretches';
import { zed } from '../engine/script';
import { lastChance } from './last-chance';
import { after, midGame } from './positions';

const END = { type: 'end-phase' };

const atTheGate = () =>
  midGame({
    actions: 2,
    ammo: 3,
    supplies: 6,
    units: { 'sheriff-hunt': { at: 'center' }, z: zed('mountain-0', 4, 2, { hits: 5 }) },
  });

test('a blunder far from the end gets no chance of winning, only what was played out', () => {
  const state = atTheGate();
  const { round } = state.world;
  const [mistake, ...others] = review([{ first: 40, state, actions: [END] }]);
  expect(others).toEqual([]);
  expect(mistake).toMatchObject({ index: 40, round, played: 'End the phase' });
  expect(mistake.figure.lostBy).toBe(round + 2);
  expect(mistake.figure.played).toBeGreaterThan(mistake.figure.better + 0.25);
  expect(checkAction(state, mistake.better.steps[0].action)).toBeNull();
});

test('the move that the advisor would have made is no mistake', () => {
  const state = atTheGate();
  expect(review([{ first: 0, state, actions: advise(state).actions.slice(0, 1) }])).toEqual([]);
});

test('a win thrown away in the last round is found in the saved game, and the win itself is left alone', () => {
  const { state } = lastChance();
  const reviewOf = (played) => {
    const session = played.reduce((now, action) => playAction(now, action).session, sessionFrom(state));
    return { ending: session.state.world.ending, mistakes: reviewStored(stretchesOf(session)) };
  };
  expect(reviewOf(playOut(state).actions)).toMatchObject({ ending: { outcome: 'won' }, mistakes: [] });
  const { ending, mistakes } = reviewOf([END]);
  expect(ending.outcome).toBe('lost');
  expect(mistakes).toMatchObject([{ index: 0, games: 40, figure: { played: 0, lostBy: undefined } }]);
  expect(mistakes[0].figure.better).toBeGreaterThan(0.7);
  // The better move goes past the orders that only give more Actions, up to the roll that decides.
  expect(after(state, ...mistakes[0].better.actions).world.rng).not.toEqual(state.world.rng);
});

test.each([
  ['a point in every game', () => [0.86, 0.85], false],
  ['luck', (game) => [+(game % 4 < 2), +(game % 5 < 2)], false],
  ['a win in every other game', (game) => [1, game % 2], true],
])('a lead of %s', (_, worths, clear) => {
  const line = (which) => Array.from({ length: 40 }, (_, game) => ({ worth: worths(game)[which], held: 1 }));
  expect(leadOf(line(0), line(1)).clear).toBe(clear);
});

test('the page reads each checkpoint once, however long the game', () => {
  let reads = 0;
  const checkpoints = Array.from({ length: 200 }, (_, round) => ({
    actions: round,
    get change() {
      reads++;
      return round === 0 ? [{ round }] : { round: [round] };
    },
  }));
  const stretches = stretchesOf({ checkpoints, actions: checkpoints.map(() => END) });
  expect(stretches.at(-1)).toEqual({ first: 199, snapshot: { round: 199 }, actions: [END] });
  expect(reads).toBe(200);
});
