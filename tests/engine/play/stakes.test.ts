import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  applyAction,
  asAction,
  choreOf,
  harmsOf,
  nextMoveOf,
  previewAction,
  scenarioGame,
  stakesOf,
  viewOf,
} from '../../../src/engine/app';
import { civilians, zed } from '../script';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const kept = (name) => scenarioGame(read(`../../fixtures/positions/${name}.json`));
const table = (position, modules = ['trains', 'rumors']) =>
  scenarioGame({ setup: { level: 2, modules }, position: { actions: 2, supplies: 5, ...position } });
const END = { type: 'end-phase' };
const move = (unit, to) => ({ type: 'move', unit, to });
const after = (state, action) => applyAction(state, action).state;

describe('a Keep card', () => {
  test.each([
    ['decoy-fast-zeds', 'The Refugees are devoured'],
    ['decoy-wolf-zeds', 'Captain Piazza goes down'],
    ['entranced-zeds-last-chaos', 'The game is lost on “Keep the Chaos pool from running out”'],
  ])('is offered in %s, with the harm that it would spare', (name, harm) => {
    const asked = after(kept(name), END);
    expect(asked.decision.routine.group).toBe('keep-cards');
    expect(choreOf(asked)).toBeNull();
    expect(harmsOf(asked, asAction('pass')).map(({ says }) => says)).toContain(harm);
  });

  const walking = (at, more = {}) =>
    after(
      table({ hand: ['decoy'], units: { z: zed(at), ...more }, events: [{ zeds: ['forest'], actions: 1 }, {}] }),
      END,
    );

  test('is passed over where Zeds only walk', () => {
    expect(choreOf(walking('forest-2'))).toMatchObject({ group: 'keep-cards', action: { option: 'pass' } });
  });

  test('that is put aside is passed over, unless it could save the game', () => {
    const fight = walking('forest-2', { c: civilians('forest-1') });
    expect([choreOf(fight), choreOf(fight, ['decoy'])?.group]).toEqual([null, 'aside']);
    expect(choreOf(walking('forest-0'), ['decoy'])).toBeNull();
  });

  test('shows the odds of a fight with it and without', () => {
    const start = table({ hand: ['bulldozer'], units: { c: civilians('forest-1'), z: zed('forest-2', 4, 2) } });
    const asked = after(start, move('c', 'forest-2'));
    const won = (option) => Math.round(36 * stakesOf(asked, asAction(option)).fate.won);
    expect([won('pass'), won('bulldozer')]).toEqual([21, 35]);
  });
});

describe('an order', () => {
  test('names the Super-Zed that an attack at Infection 12 brings', () => {
    const { harms } = previewAction(kept('attack-at-infection-12'), move('sheriff-hunt', 'forest-1'));
    expect(harms).toContain('An Unchecked Outbreak brings a Super-Zed: certain.');
  });

  test('names the defeat that leaving a post brings', () => {
    const junction = scenarioGame(read('../../../src/campaign/nights/05-hold-the-junction.json'));
    const attack = move('deputy-schmidt', 'highway-4');
    const [defeat] = harmsOf(junction, attack);
    expect(defeat.says).toBe('The game is lost on “Hold the Nuclear Power Plant”');
    expect(defeat.chance).toBeGreaterThanOrEqual(stakesOf(junction, attack).fate.won);
  });

  test('counts the throws that put the fighter down, and those that destroy the Zeds', () => {
    // Equal Strength: only a 12 spares a unit that 1 Hit puts down, and 7 or more deals the 2 Hits that are needed.
    const units = { c: civilians('forest-1', 4, 2, { hits: 3 }), z: zed('forest-2', 4, 2, { hits: 4 }) };
    const { won, down, destroyed, exact } = stakesOf(table({ units }), move('c', 'forest-2')).fate;
    expect([...[won, down, destroyed].map((chance) => Math.round(chance * 36)), exact]).toEqual([21, 35, 21, true]);
  });

  test('names the Cemetery for a patient in a coma', () => {
    const state = table({ units: { 'sheriff-hunt': { at: 'hospital', coma: true, hits: 1 } } });
    expect(previewAction(state, { type: 'discharge', unit: 'sheriff-hunt' }).harms).toEqual([
      'Sheriff Hunt goes to the Cemetery: certain.',
    ]);
  });

  test('calls a wasted drop of Infection no harm', () => {
    const state = table({ infection: 1, units: { 'express-bv': { at: 'center' } } });
    const { harms, warnings } = previewAction(state, { type: 'move-train', train: 'express-bv', to: 'suburbs-4' });
    expect([harms, warnings]).toEqual([[], [expect.stringContaining('wasted')]]);
  });

  test('says that ordinary Civilians cannot reveal the rumor that they are sent to', () => {
    const units = { c: civilians('forest-1'), 'sheriff-hunt': { at: 'forest-1' } };
    const state = table({ units, rumors: { 'tall-mart': 'hidden:forest-2' } });
    expect(previewAction(state, move('c', 'forest-2')).warnings).toEqual([expect.stringContaining('cannot reveal')]);
    expect(previewAction(state, move('sheriff-hunt', 'forest-2')).warnings).toEqual([]);
  });

  test('shows a rider before the horse', () => {
    const units = { 'general-lee': { at: 'forest-1' }, 'sheriff-hunt': { at: 'forest-1' }, z: zed('forest-2') };
    const mounted = after(table({ units }, ['expansion-1']), {
      type: 'use-ability',
      unit: 'general-lee',
      ability: 'saddle',
    });
    const attack = move('general-lee', 'forest-2');
    expect(previewAction(mounted, attack).combats.map(({ fighter }) => fighter)).toEqual([
      'sheriff-hunt',
      'general-lee',
    ]);
    expect(viewOf(after(mounted, attack)).decision.options[0].id).toBe('sheriff-hunt');
  });
});

test('a Zed tells what it would meet on its next move', () => {
  const state = table({ units: { z: zed('forest-2', 4, 2), c: civilians('forest-1', 4, 2, { hits: 3 }) } });
  const { to, combat, fate, harms } = nextMoveOf(state, 'z');
  expect([to, combat.fighter, harms[0].says]).toEqual(['forest-1', 'c', 'Civilians 4 go down']);
  expect(fate.down).toBe(harms[0].chance);
  expect(nextMoveOf(state, 'c')).toBeNull();
});
