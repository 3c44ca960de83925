import { describe } from 'vitest';
import {
  activating,
  CARGO,
  civilians,
  ending,
  endPhase,
  MAYOR,
  move,
  PIAZZA,
  rule,
  SCHMIDT,
  see,
  shoot,
  zed,
} from '../steps';

const forest = { events: activating('forest') };
const marked = (at, ...markers) => zed(at, 4, 2, { markers });
/** Civilians 4 attack these Zeds on forest-2. */
const attack = (foes, dice, ...choose) => ({
  level: 3,
  actions: 1,
  units: { a: civilians('forest-1'), ...foes },
  dice,
  script: [move('a', 'forest-2', ...choose)],
});
const defence = (foes, dice, ...choose) => ({ ...attack(foes, dice), ...forest, script: [endPhase(...choose)] });

describe('Infection from a fight', () => {
  rule('Wolf Zeds raise it by 2', ending(attack({ 'wolf-zeds': 'forest-2' }, [6, 6]), { infection: 2 }));
  rule(
    'Oozers by 3, also in a mob',
    ending(attack({ oozers: 'forest-2', z: zed('forest-2', 2, 1) }, [6, 6], 'z', 'z'), { infection: 3 }),
  );
  rule('a Toxic Zed by 3', ending(attack({ z: marked('forest-2', 'toxic') }, [6, 6]), { infection: 3 }));
  rule(
    'only the highest counts',
    ending(attack({ z: marked('forest-2', 'toxic'), 'wolf-zeds': 'forest-2' }, [6, 6], 'z', 'z'), { infection: 3 }),
  );
});

describe('a second move', () => {
  for (const [id, runner] of [
    ['wolf-zeds', 'forest-3'],
    ['fast', marked('forest-3', 'fast')],
  ]) {
    rule(`${id} go on alone`, {
      ...forest,
      units: { [id]: runner, z: zed('forest-3') },
      script: [endPhase(), see({ [id]: { at: 'forest-1' }, z: { at: 'forest-2' } })],
    });
    rule(`${id} attack again after a defeat`, {
      ...forest,
      units: { [id]: runner, a: civilians('forest-2', 3, 2) },
      dice: [6, 6, 6, 6],
      script: [endPhase(), see({ infection: id === 'fast' ? 2 : 4 })],
    });
    rule(`${id} do not in a BRAINS! round`, {
      events: ['brains-1'],
      units: { [id]: runner },
      script: [endPhase(), see({ [id]: { at: 'forest-2' } })],
    });
  }
});

describe('Super-Zeds', () => {
  rule('Berserkers press on alone while they attack and win', {
    ...forest,
    units: { berserkers: 'forest-4', z: zed('forest-4'), [MAYOR]: 'forest-3', [PIAZZA]: 'forest-2' },
    dice: [1, 1, 1, 1],
    script: [endPhase('cemetery', 'cemetery'), see({ berserkers: { at: 'forest-1' }, z: { at: 'forest-3' } })],
  });
  rule(
    'Berserkers who win in defence stay',
    ending(attack({ berserkers: 'forest-2' }, [3, 4]), { berserkers: { at: 'forest-2' }, a: { at: 'forest-1' } }),
  );
  rule('Devastators have Strength 1', {
    ...attack({ devastators: { at: 'forest-2', hits: 2 } }, [6, 6]),
    columns: ['Players x3'],
  });
  rule('and 8 from their third Hit', {
    ...attack({ devastators: { at: 'forest-2', hits: 3 } }, [6, 6]),
    columns: ['Zeds x2'],
  });
  rule('Regenerators recover a Hit before they move, and turn back', {
    ...ending(defence({ regenerators: { at: 'forest-2', hits: 3 } }, [6, 6]), { regenerators: { hits: 5 } }),
    columns: ['Equal'],
  });
  rule(
    'Doom Zeds take their Hits, but win',
    ending(attack({ 'doom-zeds': 'forest-2' }, [6, 6]), {
      'doom-zeds': { at: 'forest-2', hits: 2 },
      a: { at: 'forest-1', hits: 0 },
    }),
  );
  rule('Doom Zeds beat Looters too', {
    units: { looters: 'forest-3', 'doom-zeds': 'forest-2' },
    dice: [6, 6],
    script: [endPhase(), see({ looters: { at: 'forest-3' } })],
  });
  for (const [id, foe] of [
    ['iron-zeds', 'forest-0'],
    ['tenacious', marked('forest-0', 'tenacious')],
  ]) {
    rule(`${id} cancel each Hit on 1-3`, {
      actions: 1,
      ammo: 1,
      units: { a: civilians('center'), [id]: foe },
      dice: [6, 6, 3, 4, 1],
      script: [shoot('a', id), see({ [id]: { hits: 1 } })],
    });
  }
  rule('Giants have Strength 12', { ...attack({ giants: 'forest-2' }, [6, 6]), columns: ['Zeds x3'] });
  rule("Leapers and their mob ignore the Stronghold, but not a fighter's own shift", {
    ...forest,
    units: { [SCHMIDT]: 'forest-0', leapers: 'forest-1', z: zed('forest-1', 2, 1) },
    markers: { 'forest-0': ['stronghold'] },
    dice: [6, 6],
    script: [endPhase('z', 'z', 'z')],
    columns: ['Equal'],
  });
});

describe('Spreaders', () => {
  for (const id of ['infected-vermin', 'noelle-razer']) {
    rule(`${id}: adds its Strength, and takes Hits last`, {
      ...ending(attack({ [id]: 'forest-2', z: zed('forest-2', 9, 4, { hits: 5 }) }, [6, 6], id), {
        z: { at: 'gone' },
        [id]: { hits: 1 },
      }),
      columns: ['Zeds ahead'],
    });
    rule(`${id}: takes no room, and spreads 1 Infection`, {
      ...forest,
      level: 3,
      units: { [id]: 'forest-3', y: zed('forest-3'), z: zed('forest-3') },
      script: [endPhase(), see({ 'zeds.forest-2': 3, infection: 1 })],
    });
    rule(
      `${id}: killed, returns whole on a 3`,
      ending(attack({ [id]: { at: 'forest-2', hits: 3 } }, [6, 6, 3]), { [id]: { at: 'forest-start', hits: 0 } }),
    );
    rule(
      `${id}: and is gone on a 4`,
      ending(attack({ [id]: { at: 'forest-2', hits: 3 } }, [6, 6, 4]), { [id]: { at: 'gone' } }),
    );
  }
});

describe('markers on Zeds', () => {
  rule('Smart shifts an attack', { ...defence({ z: marked('forest-2', 'smart') }, [6, 6]), columns: ['Zeds ahead'] });
  rule('Smart does not shift a defence', { ...attack({ z: marked('forest-2', 'smart') }, [6, 6]), columns: ['Equal'] });
  rule('Leader shifts an attack', { ...defence({ z: marked('forest-2', 'leader') }, [6, 6]), columns: ['Zeds ahead'] });
  rule('Leader shifts a defence', { ...attack({ z: marked('forest-2', 'leader') }, [6, 6]), columns: ['Zeds ahead'] });
  rule("Pestilent shoots at a unit of the players' choice on the next space", {
    ...ending(
      defence(
        { z: marked('forest-3', 'pestilent'), b: civilians('forest-1'), [CARGO]: 'forest-1' },
        [3, 4],
        CARGO,
        'b',
      ),
      { b: { hits: 2, at: 'forest-1' }, a: { hits: 0 }, infection: 0 },
    ),
    columns: [4],
  });
  rule('Pestilent does not after a fight', {
    ...defence({ z: marked('forest-2', 'pestilent') }, [2, 3]),
    columns: ['Equal'],
  });
  rule('Pestilent does not into Town Center', {
    ...defence({ a: civilians('center'), z: marked('forest-1', 'pestilent') }, []),
    columns: [],
  });
});

describe("Bubba's Band", () => {
  const BUBBA = 'bubbas-band';
  rule('Brawlers: 1 shift against fighters', { ...attack({ [BUBBA]: 'forest-2' }, [6, 6]), columns: ['Zeds x2'] });
  rule('Brawlers: 1 shift against Zeds', {
    level: 3,
    units: { [BUBBA]: 'forest-2', z: zed('forest-1', 6, 3) },
    dice: [6, 6],
    script: [endPhase()],
    columns: ['Players ahead'],
  });
  rule('Plunder: also a Hit on every fighter in town', {
    level: 3,
    supplies: 9,
    units: {
      [BUBBA]: 'forest-0',
      a: civilians('center'),
      b: civilians('highway-0'),
      c: civilians('highway-1'),
      d: civilians('hospital'),
      [CARGO]: 'center',
    },
    script: [
      endPhase(),
      see({
        supplies: 3,
        a: { hits: 1 },
        b: { hits: 1 },
        c: { hits: 0 },
        d: { hits: 0 },
        [CARGO]: { at: 'center' },
        [BUBBA]: { at: 'gone' },
      }),
    ],
  });
});
