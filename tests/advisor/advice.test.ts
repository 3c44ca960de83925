import { describe, expect, test } from 'vitest';
import { advise, forecast, hint, mindOf, playOut, TUNING_STRENGTH } from '../../src/advisor';
import { forecastNotes } from '../../src/ui/table/advisor/notes';
import { civilians, zed } from '../engine/script';
import { after, BOTH, midGame, position } from './positions';

const END = { type: 'end-phase' };
function riskOn(risks, wanted) {
  const { moves, stakes } = risks.find(({ track }) => track === wanted);
  return { moves, ...Object.fromEntries(stakes.map(({ kind, chance }) => [kind, chance])) };
}

const atTheGate = () =>
  midGame({
    actions: 2,
    ammo: 3,
    supplies: 6,
    units: { 'sheriff-hunt': { at: 'center' }, z: zed('mountain-0', 4, 2, { hits: 5 }) },
  });

describe('the Forecast', () => {
  test('is certain when the card is known and nothing stands in the way', () => {
    const state = position({
      phase: 'prfn',
      refugeeMoves: 1,
      event: 'campground-ammo',
      supplies: 5,
      units: { a: zed('mountain-3'), b: zed('suburbs-2'), 'express-bv': { at: 'suburbs-2', side: 'arrival' } },
    });
    expect(forecast(state).map(({ track }) => riskOn(forecast(state), track))).toEqual([
      { moves: 0 },
      { chaos: 1, moves: 1 },
      { moves: 0 },
      { chaos: 1, wreck: 1, moves: 1 },
      { moves: 0 },
    ]);
  });

  test('follows the odds of a fight', () => {
    // Equal Strength on a named space is "Players ahead": the defenders lose on 2 to 4, 6 times in 36.
    const state = position({
      phase: 'prfn',
      refugeeMoves: 1,
      event: 'campground-ammo',
      supplies: 5,
      units: { z: zed('mountain-3', 4, 2), c: civilians('mountain-2', 4, 2) },
    });
    expect(Math.abs(riskOn(forecast(state), 'mountain').chaos - 6 / 36)).toBeLessThan(0.07);
  });

  test('names who may fall', () => {
    const units = {
      z: zed('mountain-3', 9, 5),
      'sheriff-hunt': { at: 'mountain-2', hits: 1 },
      r: { is: 'refugees', at: 'mountain-2' },
    };
    const state = position({ phase: 'prfn', refugeeMoves: 1, event: 'campground-ammo', supplies: 5, units });
    expect(forecastNotes(forecast(state)).mountain.tags[0].text).toMatch(/^Hunt down \d+%/);
  });

  test('lays a breach on the track that it comes from', () => {
    const risks = forecast(atTheGate());
    expect(riskOn(risks, 'mountain').game).toBeGreaterThan(0.3);
    expect(riskOn(risks, 'forest').game).toBeUndefined();
  });

  test('counts Chaos that finds the pool empty', () => {
    const full = Object.fromEntries(['forest-3', 'forest-4'].map((space) => [space, Array(5).fill('chaos')]));
    const state = position({
      phase: 'prfn',
      refugeeMoves: 1,
      event: 'campground-ammo',
      supplies: 5,
      markers: full,
      units: { z: zed('mountain-3') },
    });
    expect(riskOn(forecast(state), 'mountain')).toEqual({ game: 1, moves: 1 });
    expect(forecastNotes(forecast(state)).mountain).toMatchObject({
      level: 'danger',
      tags: [{ text: 'Defeat 100%', alarm: true }],
    });
  });
});

describe('the Hint', () => {
  test('deals with Zeds at the gate, and says what that does to the risk', () => {
    const state = atTheGate();
    const { steps, sentence } = hint(state);
    expect(steps.map(({ place }) => place)).toContain('mountain-0');
    const before = Math.round(riskOn(forecast(state), 'mountain').game * 100);
    expect(sentence).toContain(`the risk of losing the game on the mountain track falls from ${before}% to`);
  });

  test('plans a move and then a shot', () => {
    const state = midGame({
      actions: 2,
      ammo: 4,
      supplies: 6,
      units: { 'mr-johnson': { at: 'center' }, z: zed('forest-1', 9, 4, { hits: 2 }) },
    });
    expect(advise(state).actions).toMatchObject([{ to: 'forest-0' }, { type: 'shoot', target: 'z' }]);
  });

  test('runs a train to the University when Infection is about to break out', () => {
    const state = midGame({
      actions: 2,
      ammo: 4,
      supplies: 6,
      infection: 12,
      units: { 'express-bv': { at: 'center' } },
    });
    const { steps, sentence } = hint(state);
    expect(steps.map(({ text }) => text)).toContain('Run Express-BV to Farmingdale University');
    expect(sentence).toContain('4 less Infection');
  });

  test('answers an open decision', () => {
    const state = position({
      phase: 'prfn',
      refugeeMoves: 1,
      event: 'campground-ammo',
      supplies: 5,
      units: {
        z: zed('mountain-1', 6, 3),
        weak: civilians('mountain-0', 2, 1),
        'miguel-santana': { at: 'mountain-0' },
      },
    });
    const asked = after(state, END);
    expect(asked.decision.options).toEqual(['weak', 'miguel-santana']);
    const { steps, sentence } = hint(asked);
    expect(steps[0].action).toEqual({ type: 'choose', option: 'miguel-santana' });
    expect(sentence).toMatch(/^Choose Miguel Santana: /);
  });

  test('ends a phase with nothing left in it, and is silent once the game is over', () => {
    const rest = position({ units: { c: civilians('center') } });
    expect(hint(rest).steps.map(({ action }) => action)).toEqual([END]);
    expect(hint({ world: { ...rest.world, ending: { outcome: 'won', rule: 'end.win', cause: '' } } })).toBeNull();
  });
});

describe('whole games', () => {
  test('repeat exactly, whatever the advisor has thought about before', () => {
    const setup = { level: 2, length: 'short', modules: BOTH, seed: 3 };
    const mind = mindOf(TUNING_STRENGTH);
    const first = playOut(setup, mind);
    expect(playOut(setup, mind)).toEqual(first);
  });

  test('are played legally in the tunnel and with four players', () => {
    const setup = { level: 5, length: 'short', modules: BOTH, players: 4, seed: 2 };
    const { world } = playOut(setup, mindOf(TUNING_STRENGTH), (table, action) =>
      expect(table.check(action)).toBeNull(),
    );
    expect(world.ending).not.toBeNull();
  });
});
