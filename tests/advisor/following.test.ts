import { describe, expect, test } from 'vitest';
import { hint, mindOf, TUNING_STRENGTH } from '../../src/advisor';
import { courseFor, explain, worded } from '../../src/advisor/hint';
import { saySteps } from '../../src/advisor/words/steps';
import { applyAction, createGame, placeName, viewOf } from '../../src/engine/app';
import { civilians, zed } from '../engine/script';
import { BOTH, midGame, position } from './positions';

const choose = (option) => ({ type: 'choose', option });
const told = (state, ...actions) => explain(state, { actions, firm: actions.length });
const gains = ({ claims }) => claims.filter(({ is }) => is === 'gain').map(({ of }) => of);
const PHONE = { type: 'use-rumor', rumor: 'red-telephone' };

describe('a reason names the harms of its plan', () => {
  test('and takes no credit for what an Outbreak does', () => {
    const state = position({
      actions: 2,
      supplies: 5,
      infection: 12,
      units: { z: zed('forest-1', 4, 2), 'sheriff-hunt': { at: 'center' } },
    });
    const attack = told(state, { type: 'move', unit: 'sheriff-hunt', to: 'forest-1' });
    expect(attack.sentence).toContain('An Unchecked Outbreak brings a Super-Zed: certain.');
    expect(gains(attack).filter((of) => of !== 'kills')).toEqual(['hits']);
  });

  test('and calls no risk smaller that the plan makes come true', () => {
    const state = midGame({
      actions: 1,
      supplies: 5,
      rumors: { 'red-telephone': 'hand' },
      units: { z: zed('mountain-3', 9, 4), 'express-bv': { at: 'mountain-2' } },
    });
    const { sentence, claims } = told(state, PHONE, choose('mountain-3'), choose('mountain-2'));
    expect(sentence).toContain('Express-BV is wrecked: certain.');
    expect(sentence).toContain(`Chaos spreads to ${placeName('mountain-3')}: certain.`);
    expect(claims.filter(({ is, danger }) => is === 'risk' && danger !== 'game')).toEqual([]);
  });
});

describe('a reason is a whole sentence', () => {
  test('for an order that only a move makes possible', () => {
    const state = position({
      actions: 3,
      supplies: 5,
      units: { 'sheriff-hunt': { at: 'center' }, c: civilians('forest-2') },
    });
    const { sentence } = told(
      state,
      { type: 'move', unit: 'sheriff-hunt', to: 'forest-1' },
      { type: 'use-ability', unit: 'sheriff-hunt', ability: 'leadership' },
    );
    expect(sentence).toContain(', then have Sheriff Hunt use Leadership');
  });

  test('for an ability that adds Strength', () => {
    const units = { 'otto-hauser': { at: 'center' }, c: civilians('center', 3, 1) };
    const state = position({ actions: 1, supplies: 5, units }, { level: 4 });
    const { sentence } = told(state, { type: 'use-ability', unit: 'otto-hauser', ability: 'train' });
    expect(sentence).toContain('Civilians 3 will fight with +2 Strength');
  });
});

/** A game with powers that ask for targets in the hand from the start. */
function armedGame(level, seed) {
  const { world } = createGame({
    level,
    length: 'short',
    modules: BOTH,
    seed,
    heroes: ['sheriff-hunt', 'doc-seaver', 'mayor-hernandez'],
  });
  const out = {
    ...world.rumors.out,
    'red-telephone': { is: 'hand' },
    'zeds-siren': { is: 'held', on: 'sheriff-hunt' },
  };
  const stack = world.rumors.stack.filter((id) => !(id in out));
  return { world: { ...world, rumors: { ...world.rumors, stack, out } } };
}

/** How the table names an answer that is a piece or a place. */
function targetOf(state, { option }) {
  const { pieces, decision } = viewOf(state);
  if (!decision.options.some(({ id, unit, space }) => id === option && (id === unit || id === space))) return '';
  return pieces.find(({ id }) => id === option)?.name ?? placeName(option);
}

test.each([
  [3, 2],
  [4, 1],
])('Hints followed through a whole game keep their plans, targets and reasons (level %i, seed %i)', (level, seed) => {
  const mind = mindOf(TUNING_STRENGTH);
  const stride = Number(process.env.HINT_STRIDE ?? 10);
  let [state, aimed] = [armedGame(level, seed), 0];
  while (!state.world.ending) {
    const { actions } = courseFor(state, [], mind);
    const words = saySteps(state, actions).map(({ text }) => text);
    for (const text of words) expect(text).toMatch(/^(?!.*(undefined|null|use Use| {2}|“”))[A-Z].+\S$/);
    let order = null;
    for (const [index, action] of actions.entries()) {
      const rest = actions.slice(index);
      if (index > 0) expect(courseFor(state, rest, mind).actions).toEqual(rest);
      if (index > 0 && action.type === 'choose') {
        expect(words.join()).toContain(targetOf(state, action));
        if (aimed++ % stride === 0) {
          const [given, kept] = [worded(order.state, { actions: order.rest }), hint(state, rest)];
          expect([kept.claims, kept.harms]).toEqual([given.claims, given.harms]);
        }
      } else order = { state, rest };
      const { events, state: next } = applyAction(state, action);
      // Nothing unforeseen comes in the middle of a plan, and no question of its own is left open at its end.
      const revealed = events.some(({ reveals }) => reveals);
      if (rest.length > 1) expect(revealed).toBe(false);
      else if (!revealed && !order.state.decision && action.type !== 'end-phase') expect(next.decision).toBeUndefined();
      state = next;
    }
  }
  expect(aimed).toBeGreaterThan(2);
});
