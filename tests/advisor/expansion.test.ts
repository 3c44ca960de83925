import { describe, expect, test } from 'vitest';
import { advise, barredWithout, HINT_STRENGTH, mindOf } from '../../src/advisor';
import { directPath, Lore, RUMORS } from '../../src/engine/app';
import { civilians, zed } from '../engine/script';
import { after, midGame } from './positions';

const STOCKED = { actions: 2, ammo: 6, supplies: 9 };
const HERO = 'deputy-schmidt';
const hero = (at, more) => ({ [HERO]: { at, ...more } });
const use = (rumor) => ({ type: 'use-rumor', rumor });

/** Follows the advice until it would end the phase. */
function followed(start, mind) {
  const actions = [];
  let state = start;
  for (let [next] = advise(state, mind).actions; next.type !== 'end-phase'; [next] = advise(state, mind).actions) {
    actions.push(next);
    state = after(state, next);
  }
  const at = (id) => state.world.units.find((unit) => unit.id === id).at;
  return { actions, world: state.world, at, types: actions.map(({ type }) => type) };
}

const play = (position, level) => followed(midGame({ ...STOCKED, ...position }, level));

describe('trains and face-down rumors', () => {
  const stranded = {
    actions: 4,
    units: { 'express-bv': { at: 'center' }, r: { is: 'refugees', at: 'mountain-6' }, z: zed('mountain-start') },
  };

  test('a train fetches Refugees who would not make it on foot', () => {
    const { types, at } = play(stranded);
    expect(types).toContain('board-train');
    expect(at('r')).toBe('camp');
  });

  test('an advisor without trains takes no action of theirs', () => {
    const mind = mindOf(HINT_STRENGTH, undefined, barredWithout(['trains']));
    const { types } = followed(midGame({ ...STOCKED, ...stranded }), mind);
    expect(types.filter((type) => type.includes('train'))).toEqual([]);
  });

  test('a Hero goes for a rumor that is near and safe, and not for one behind a mob', () => {
    expect(play({ actions: 1, faceDown: ['highway-1'], units: hero('center') }).at(HERO)).toBe('highway-1');
    const mob = { a: zed('highway-3', 9, 4), b: zed('highway-3', 8, 4) };
    expect(play({ actions: 1, faceDown: ['highway-4'], units: { ...hero('center'), ...mob } }).at(HERO)).not.toBe(
      'highway-4',
    );
  });

  test('a Hero waits on a rumor when that is free, and the Action goes elsewhere', () => {
    const units = { 'mr-johnson': { at: 'highway-1' }, 'wh-cargo': { at: 'center' } };
    const { types, at } = play({ actions: 1, supplies: 0, faceDown: ['highway-1'], units });
    expect(types).toEqual(['move-train']);
    expect(at('mr-johnson')).toBe('highway-1');
  });

  test('a Hero pays to reveal a rumor that the Zeds are about to overrun', () => {
    const units = { 'mayor-hernandez': { at: 'forest-1' }, a: zed('forest-2', 9, 4), b: zed('forest-2', 8, 4) };
    expect(play({ ammo: 0, faceDown: ['forest-1'], units }).types).toContain('reveal-rumor');
  });
});

const reveal = { type: 'reveal-rumor', unit: HERO };
const siteFor = (rumor, units) => {
  const start = midGame({
    ...STOCKED,
    rumors: { [rumor]: 'hidden:highway-1' },
    units: { ...hero('highway-1'), ...units },
  });
  return advise(after(start, reveal)).actions[0].option;
};
const inHand = (rumor, position, level) =>
  play({ units: hero('center'), ...position, rumors: { [rumor]: 'hand' } }, level);

const PLAYS = {
  'darpa-battlesuit'() {
    const weak = { c: civilians('forest-0', 4, 2), d: civilians('forest-0', 4, 2), z: zed('forest-1', 4, 2) };
    const start = midGame({
      phase: 'prfn',
      refugeeMoves: 1,
      supplies: 9,
      rumors: { 'darpa-battlesuit': 'held:d' },
      units: weak,
    });
    const forest = {
      ...start,
      world: { ...start.world, event: { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['forest'], actions: 2 } },
    };
    expect(advise(after(forest, { type: 'end-phase' })).actions).toEqual([{ type: 'choose', option: 'd' }]);
  },
  'pulsing-green-crystal'() {
    const { actions } = play({ rumors: { 'pulsing-green-crystal': `held:${HERO}` }, units: hero('center') });
    expect(actions).toContainEqual(use('pulsing-green-crystal'));
  },
  'mystic-amulet'() {
    const units = { c: civilians('center', 4, 2), z: zed('forest-0', 4, 2) };
    const start = midGame({ ...STOCKED, dice: [1, 3], rumors: { 'mystic-amulet': 'held:c' }, units });
    expect(advise(after(start, { type: 'move', unit: 'c', to: 'forest-0' })).actions[0].option).toBe('die-1');
  },
  'zeds-siren'() {
    const units = { c: civilians('center', 2, 1), z: zed('forest-1', 5, 3) };
    const start = midGame({ ...STOCKED, ammo: 0, rumors: { 'zeds-siren': 'held:c' }, units });
    expect(advise(start).actions).toMatchObject([{ type: 'move', to: 'forest-0' }, use('zeds-siren')]);
  },
  'ancient-cemetery'() {
    expect(siteFor('ancient-cemetery', { a: zed('forest-4', 6, 3), b: zed('forest-5', 7, 4) })).toMatch(
      /^forest-[12]$/,
    );
  },
  'weapons-control-office'() {
    const start = midGame({
      ...STOCKED,
      ammo: 0,
      rumors: { 'weapons-control-office': 'placed:center' },
      units: hero('center'),
    });
    const hauls = new Lore(directPath(start).game).forage(HERO, 'center');
    expect(hauls.reduce((sum, { chance, ammo }) => sum + chance * ammo, 0)).toBeCloseTo(0.5);
    expect(followed(start).types).toContain('forage');
  },
  'secret-air-force-base'() {
    expect(siteFor('secret-air-force-base', {})).toBe('highway-1');
    expect(
      play({ rumors: { 'secret-air-force-base': 'placed:forest-1' }, units: { c: civilians('center') } }).at('c'),
    ).toBe('forest-1');
  },
  'tall-mart'() {
    const rumors = { 'tall-mart': 'placed:forest-1' };
    expect(play({ supplies: 1, rumors, units: { c: civilians('center') } }).at('c')).toBe('forest-1');
    expect(play({ supplies: 1, rumors, units: { c: civilians('forest-1') } }).types).toEqual(['forage', 'forage']);
  },
  'marteuse-diary'() {
    expect(
      inHand('marteuse-diary', { units: { ...hero('center'), berserkers: { at: 'forest-2' } } }, 3).at('berserkers'),
    ).toBe('gone');
  },
  'giant-hardware-store'() {
    expect(inHand('giant-hardware-store', { supplies: 0 }).actions).toContainEqual(use('giant-hardware-store'));
  },
  'help-arrives'() {
    expect(inHand('help-arrives').world.units).toHaveLength(2);
  },
  'police-gun-cabinet'() {
    expect(inHand('police-gun-cabinet', { ammo: 0 }).world.ammo).toBeGreaterThanOrEqual(5);
  },
  'rumors-of-our-downfall'() {
    const units = { ...hero('cemetery', { hits: 4 }), 'miguel-santana': { at: 'cemetery', hits: 4 } };
    const { at } = inHand('rumors-of-our-downfall', { units });
    expect([at(HERO), at('miguel-santana')]).not.toContain('cemetery');
  },
  'red-telephone'() {
    const mob = { a: zed('suburbs-2', 9, 4), b: zed('suburbs-2', 8, 4) };
    const { at } = inHand('red-telephone', { units: { ...hero('center'), ...mob } });
    expect([at('a'), at('b')]).toEqual(['gone', 'gone']);
    const straggler = { ...hero('center'), a: zed('suburbs-6', 4, 2, { hits: 5 }) };
    expect(inHand('red-telephone', { units: straggler }).actions).not.toContainEqual(use('red-telephone'));
  },
  'final-thesis'() {
    const { world } = inHand('final-thesis', { storyDiscard: ['bulldozer', 'adrenaline', 'last-stand'] });
    expect(world.rumors.out['final-thesis'].is).toBe('box');
  },
  'code-black'() {
    const units = { c: civilians('forest-0', 3, 1), d: civilians('forest-0', 3, 1), z: zed('forest-1', 8, 4) };
    const { actions } = inHand('code-black', { ammo: 0, units });
    expect(actions).toContainEqual(use('code-black'));
    expect(actions).toContainEqual(expect.objectContaining({ type: 'shoot', combine: true }));
  },
};

test.each([...RUMORS.keys()])('%s is played where it helps', (rumor) => PLAYS[rumor]());
