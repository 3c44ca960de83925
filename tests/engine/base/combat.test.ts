import { describe, expect, test } from 'vitest';
import {
  activating,
  civilians,
  endPhase,
  HUNT,
  MAYOR,
  move,
  playOut,
  refugees,
  rule,
  see,
  shoot,
  useRumor,
  zed,
} from '../steps';

describe('fight.attack', () => {
  const TABLE = [
    [[2], '0/5 0/5 0/4 0/4 0/3 1/3 2/2*'],
    [[3, 4], '0/5 0/4 0/3 0/3 1/3 2/2* 2/1*'],
    [[5, 6], '0/4 0/3 1/3 1/2 2/2* 2/1* 3/1*'],
    [[7], '0/3 0/3 1/2 2/2* 2/1* 3/1* 3/0*'],
    [[8, 9], '0/2 1/2 2/2* 2/1* 3/1* 3/0* 3/0*'],
    [[10, 11], '1/2 2/2* 2/1* 3/1* 3/0* 3/0* 4/0*'],
    [[12], '2/2* 2/1* 2/0* 3/0* 4/0* 4/0* 5/0*'],
  ];
  const attack = (strength, foe, dice) => ({
    actions: 1,
    units: { a: civilians('forest-1', strength, 1), z: zed('forest-2', foe, 1) },
    dice,
    script: [move('a', 'forest-2', 'cemetery')],
  });
  test.each(TABLE.flatMap(([totals, row]) => totals.map((sum) => [sum, row])))('a total of %i gives %s', (sum, row) => {
    const cell = (foe) => {
      const { result } = playOut(attack(6, foe, [Math.ceil(sum / 2), Math.floor(sum / 2)])).events.find(
        ({ type }) => type === 'combat-result',
      );
      return `${result.dealt}/${result.taken}${result.foesLose ? '*' : ''}`;
    };
    expect([18, 12, 7, 6, 5, 3, 2].map(cell).join(' ')).toBe(row);
  });
  for (const [strength, foe, column] of [
    [3, 8, 'Zeds x2'],
    [3, 5, 'Zeds ahead'],
    [5, 3, 'Players ahead'],
    [8, 3, 'Players x2'],
  ]) {
    rule(`${strength} against ${foe} is only ${column}`, { ...attack(strength, foe, [6, 6]), columns: [column] });
  }
  rule('one defender fights the whole mob and takes every Hit; the players share out theirs', {
    units: {
      a: civilians('forest-1'),
      b: civilians('forest-1', 2, 1),
      y: zed('forest-2', 2, 1),
      z: zed('forest-2', 2, 1),
    },
    events: activating('forest'),
    dice: [3, 4],
    columns: ['Equal'],
    script: [
      endPhase('a', 'y', 'z'),
      see({
        a: { hits: 2, at: 'forest-1' },
        b: { hits: 0 },
        y: { hits: 1, at: 'forest-2' },
        z: { hits: 1, at: 'forest-2' },
        infection: 1,
      }),
    ],
  });
  rule('shifts stop at the edge of the table', {
    units: { a: civilians('forest-0', 6, 3), z: zed('forest-1', 2, 1) },
    events: activating('forest'),
    dice: [6, 6],
    script: [endPhase()],
    columns: ['Players x3'],
  });
});

describe('board.terrain', () => {
  for (const [at, markers, column] of [
    ['forest-1', [], 'Equal'],
    ['forest-3', [], 'Players ahead'],
    ['forest-4', [], 'Players ahead'],
    ['forest-0', [], 'Players x2'],
    ['forest-3', ['barricade'], 'Players x2'],
    ['forest-0', ['barricade'], 'Players x2'],
    ['forest-0', ['stronghold'], 'Players x3'],
  ]) {
    rule(`an even fight at ${[at, ...markers].join(' with a ')} is ${column}`, {
      units: { a: civilians(at), z: zed(`forest-${Number(at.at(-1)) + 1}`, 4, 2) },
      markers: { [at]: markers },
      events: activating('forest'),
      dice: [6, 6],
      script: [endPhase()],
      columns: [column],
    });
  }
  rule('it helps neither an attacker nor Zeds', {
    actions: 1,
    units: { a: civilians('center'), z: zed('forest-0', 4, 2) },
    dice: [6, 6],
    script: [move('a', 'forest-0')],
    columns: ['Equal'],
  });
});

describe('fight.retreat', () => {
  // In the Equal column: 5 loses with 1 Hit dealt and 2 taken, 7 wins with 2 and 2, 12 wins with 3 and none.
  const defence = (units, dice, more = {}) => ({
    units: { a: civilians('forest-2'), z: zed('forest-3', 4, 2), ...units },
    events: activating('forest'),
    dice,
    ...more,
  });
  rule('beaten Zeds retreat even if their opponent died', {
    ...defence({ a: civilians('forest-2', 6, 4, { hits: 2 }) }, [3, 4]),
    script: [endPhase('cemetery'), see({ a: { at: 'cemetery' }, z: { at: 'forest-3' } })],
  });
  rule('every fighter retreats, even if the Zeds died; Refugees stay', {
    ...defence({ b: civilians('forest-2'), r: refugees('forest-2'), z: zed('forest-3', 7, 4, { hits: 5 }) }, [2, 3]),
    script: [
      endPhase('a'),
      see({ a: { at: 'forest-1' }, b: { at: 'forest-1' }, z: { at: 'gone' }, r: { at: 'forest-2' } }),
    ],
  });
  rule('the players choose who goes on past a space with room for one', {
    ...defence({ b: civilians('forest-2'), c: civilians('forest-1') }, [2, 3]),
    script: [endPhase('a', 'b'), see({ b: { at: 'forest-1' }, a: { at: 'forest-0' } })],
  });
  rule('of Zeds, the weaker goes on', {
    actions: 1,
    units: { a: civilians('forest-0', 5, 2), x: zed('forest-1', 2, 1), y: zed('forest-1', 3, 2), z: zed('forest-2') },
    dice: [3, 4],
    script: [
      move('a', 'forest-1', 'x', 'y'),
      see({ y: { at: 'forest-2' }, x: { at: 'forest-3' }, 'markers.forest-3': ['chaos'] }),
    ],
  });
  rule('an attacker goes back the way it came, even to a Start space', {
    actions: 1,
    units: { a: civilians('forest-start'), z: zed('forest-6', 4, 2) },
    dice: [2, 3],
    script: [move('a', 'forest-6'), see({ a: { at: 'forest-start' } })],
  });
  rule('a retreat passes the Destroyed Bridge', {
    units: { a: civilians('suburbs-2'), z: zed('suburbs-3', 4, 2) },
    markers: { 'suburbs-1': ['destroyed-bridge'] },
    events: activating('suburbs'),
    dice: [2, 3],
    script: [endPhase(), see({ a: { at: 'suburbs-0' } })],
  });
  rule('a retreat passes No Entry', {
    actions: 1,
    units: { a: civilians('forest-0'), z: zed('forest-1', 4, 2) },
    markers: { 'forest-2': ['no-entry'] },
    dice: [6, 6],
    script: [move('a', 'forest-1'), see({ z: { at: 'forest-3' } })],
  });
  rule('Zeds that retreat onto a fighter attack it', {
    actions: 1,
    units: { a: civilians('forest-1'), b: civilians('forest-3'), z: zed('forest-2', 4, 4) },
    dice: [3, 4, 6, 6],
    columns: ['Equal', 'Players ahead'],
    script: [move('a', 'forest-2'), see({ infection: 2 })],
  });
  rule('a fighter that retreats onto Zeds attacks them, without Terrain', {
    units: { a: civilians('forest-1', 4, 4), y: zed('forest-0', 4, 2), looters: 'forest-2' },
    dice: [3, 4, 6, 6, 6, 6],
    columns: ['Zeds ahead', 'Equal', 'Players x3'],
    script: [endPhase(), see({ a: { at: 'forest-0' } })],
  });
  rule('past a full Start space, Zeds go to another', {
    actions: 1,
    units: { a: civilians('forest-5'), z: zed('forest-6', 4, 2), x: zed('forest-start'), y: zed('forest-start') },
    dice: [6, 6],
    script: [move('a', 'forest-6', 'highway-start'), see({ z: { at: 'highway-start' } })],
  });
});

describe('Hits', () => {
  test('the log names a unit by the Strength that it had before them', () => {
    const log = (step) =>
      playOut({
        actions: 1,
        ammo: 1,
        units: { a: civilians('center'), z: zed('forest-0', 9, 4) },
        rumors: { 'zeds-siren': 'held:a' },
        dice: [6, 6],
        script: [step],
      }).events.map(({ text }) => text);
    expect(log(shoot('a', 'z'))).toContain('Zeds 9 take 3 Hits.');
    expect(log(useRumor('zeds-siren'))).toContain('Zeds 9 are destroyed.');
  });
  const hunger = (eat, units, dice = []) => ({ units, events: [{ eat }], dice });
  rule('hits.sides: a Zed turns at 3 Hits and dies at 6', {
    actions: 3,
    ammo: 1,
    units: { a: civilians('forest-1'), z: zed('forest-2', 8, 4) },
    dice: [6, 6, 6, 6],
    columns: [4, 'Equal'],
    script: [shoot('a', 'z'), move('a', 'forest-2'), see({ z: { at: 'gone' } })],
  });
  rule('hits.sides: Civilians die of 4 Hits', {
    units: { a: civilians('center') },
    events: [{ eat: 3 }, { eat: 1 }],
    script: [endPhase(), see({ a: { at: 'center', hits: 3 } }), endPhase('cemetery'), see({ a: { at: 'cemetery' } })],
  });
  rule('hits.tenacious: a die for each Hit, and none once dead', {
    actions: 1,
    units: { [HUNT]: 'forest-1', z: zed('forest-2') },
    dice: [1, 1, 4, 3, 1],
    script: [move(HUNT, 'forest-2', 'cemetery'), see({ [HUNT]: { at: 'cemetery' } })],
  });
  const dying = { [MAYOR]: { at: 'center', hits: 1 } };
  rule('hits.save: 3 is the Cemetery', {
    ...hunger(1, dying, [3]),
    script: [endPhase('roll'), see({ [MAYOR]: { at: 'cemetery' }, infection: 0 })],
  });
  rule('hits.save: 4 is a coma, and 1 Infection', {
    ...hunger(1, dying, [4]),
    script: [endPhase('roll'), see({ [MAYOR]: { at: 'hospital', coma: true }, infection: 1 })],
  });
  const ward = { ...dying, a: civilians('hospital'), b: civilians('hospital'), c: civilians('hospital') };
  rule('hits.save: a full Hospital discharges a patient', {
    ...hunger(1, ward, [4]),
    script: [endPhase(MAYOR, 'roll', 'b'), see({ [MAYOR]: { at: 'hospital' }, b: { at: 'center' } })],
  });
  rule('hits.save: or turns the newcomer away', {
    ...hunger(1, ward, [4]),
    script: [endPhase(MAYOR, 'roll'), see({ [MAYOR]: { at: 'cemetery' }, infection: 0 })],
  });
  rule('hits.save: no roll in a bed', {
    ...hunger(1, { [MAYOR]: { at: 'hospital', hits: 1 } }),
    script: [endPhase('roll'), see({ [MAYOR]: { at: 'cemetery' } })],
  });
});
