import { describe } from 'vitest';
import {
  ALYSSA,
  ANGELS,
  ability,
  activating,
  board,
  CARGO,
  carry,
  civilians,
  drive,
  EXPRESS,
  endPhase,
  GUARD,
  getOff,
  HUNT,
  homeward,
  move,
  refugees,
  refused,
  rule,
  SANTANA,
  see,
  turn,
  villagers,
  zed,
} from '../steps';

describe('train.passengers', () => {
  const three = { [CARGO]: 'center', a: civilians('center'), [HUNT]: 'center', rangers: 'center' };
  rule('two ride for the price of the move, and the third stays', {
    actions: 1,
    units: three,
    script: [
      carry(CARGO, 'forest-6', ['rangers', HUNT]),
      see({ rangers: { at: 'forest-6' }, [HUNT]: { at: 'forest-6' }, a: { at: 'center' }, actions: 0 }),
    ],
  });
  rule('never three, even where there is room, and never one twice', {
    actions: 1,
    level: 3,
    units: three,
    script: [
      refused(carry(CARGO, 'forest-1', ['a', HUNT, 'rangers']), 'train.passengers'),
      refused(carry(CARGO, 'forest-1', ['a', 'a']), 'train.passengers'),
    ],
  });
  rule('nobody boards on the way, from the Hospital or from nowhere', {
    actions: 1,
    units: { [CARGO]: 'center', a: civilians('forest-0'), b: civilians('hospital') },
    script: ['a', 'b', 'nobody'].map((id) => refused(carry(CARGO, 'forest-2', [id]), 'train.passengers')),
  });
  rule('passengers are set down, and do not ride on unasked', {
    actions: 2,
    units: three,
    script: [carry(CARGO, 'forest-1', ['a']), drive(CARGO, 'forest-2'), see({ a: { at: 'forest-1' } })],
  });
  rule('fighters ride in the PRFN phase too', {
    phase: 'prfn',
    refugeeMoves: 1,
    units: three,
    script: [carry(CARGO, 'forest-3', ['a', HUNT]), see({ [HUNT]: { at: 'forest-3' }, refugeeMoves: 0 })],
  });
  rule('never Refugees and fighters together, nor two Refugees units', {
    actions: 4,
    units: {
      [CARGO]: homeward('forest-3'),
      r: refugees('forest-3'),
      s: refugees('forest-3'),
      a: civilians('forest-3'),
    },
    script: [
      board(CARGO, 'r'),
      refused(board(CARGO, 's'), 'train.passengers'),
      refused(carry(CARGO, 'forest-1', ['a']), 'train.passengers'),
      drive(CARGO, 'forest-1'),
      see({ r: { at: 'forest-1' }, s: { at: 'forest-3' } }),
    ],
  });
});

describe('train.no-ride', () => {
  for (const id of [EXPRESS, ANGELS, GUARD, 'pickles', 'horatio']) {
    rule(`${id} cannot ride`, {
      level: 4,
      actions: 1,
      units: { [CARGO]: 'center', [id]: 'center' },
      script: [refused(carry(CARGO, 'forest-1', [id]), 'train.no-ride')],
    });
  }
  rule('nor can Villagers, Defiant Civilians or Looters', {
    actions: 2,
    units: {
      [CARGO]: 'forest-4',
      v: villagers('forest-4'),
      a: civilians('forest-4', 2, 1, { defiant: true }),
      [EXPRESS]: 'mountain-1',
      looters: 'mountain-1',
    },
    script: [
      carry(CARGO, 'forest-5', ['v']),
      board(CARGO, 'v'),
      carry(CARGO, 'forest-5', ['a']),
      carry(EXPRESS, 'mountain-2', ['looters']),
    ].map((step) => refused(step, 'train.no-ride')),
  });
  rule('Villagers whom the Firefighters send away can', {
    actions: 2,
    units: { [CARGO]: homeward('forest-4'), v: villagers('forest-4'), 'volunteer-firefighters': 'forest-4' },
    script: [
      ability('volunteer-firefighters', 'evacuation-order'),
      board(CARGO, 'v'),
      drive(CARGO, 'forest-0'),
      see({ v: { at: 'forest-0' } }),
    ],
  });
});

describe('train.stacking', () => {
  rule('all passengers must fit at the end, but may pass a full space', {
    actions: 1,
    units: {
      [CARGO]: 'center',
      a: civilians('center'),
      b: civilians('center'),
      c: civilians('forest-0'),
      d: civilians('forest-0'),
      e: civilians('forest-1'),
    },
    script: [
      refused(carry(CARGO, 'forest-0', ['a']), 'train.stacking'),
      refused(carry(CARGO, 'forest-1', ['a', 'b']), 'train.stacking'),
      carry(CARGO, 'forest-1', ['a']),
    ],
  });
  rule("Petra's Angels share with a train, but not with its passengers", {
    level: 3,
    actions: 1,
    units: { [CARGO]: 'center', a: civilians('center'), [ANGELS]: 'forest-1' },
    script: [refused(carry(CARGO, 'forest-1', ['a']), 'train.stacking'), drive(CARGO, 'forest-1')],
  });
});

describe('train.zeds-stop', () => {
  const raid = { [CARGO]: 'center', a: civilians('center'), b: civilians('center', 2, 1), z: zed('forest-5', 4, 2) };
  rule('one passenger fights, and all of them retreat one space without the train', {
    actions: 1,
    units: raid,
    dice: [2, 3],
    columns: ['Equal'],
    script: [
      carry(CARGO, 'forest-5', ['a', 'b'], 'a'),
      see({
        a: { at: 'forest-4', hits: 2 },
        b: { at: 'forest-4', hits: 0 },
        [CARGO]: { at: 'forest-5' },
        z: { hits: 1 },
      }),
    ],
  });
  rule('passengers who win free the train', {
    actions: 2,
    units: raid,
    dice: [6, 6],
    script: [
      carry(CARGO, 'forest-5', ['a', 'b'], 'a'),
      turn(CARGO),
      see({ z: { at: 'forest-6' }, b: { at: 'forest-5' } }),
    ],
  });
  rule('on the way home, beaten passengers go back outward', {
    actions: 1,
    units: { [CARGO]: homeward('forest-6'), a: civilians('forest-6'), z: zed('forest-1', 4, 2) },
    dice: [2, 3],
    script: [carry(CARGO, 'forest-1', ['a']), see({ a: { at: 'forest-2' } })],
  });
  rule('passengers attack Looters, with no Infection', {
    actions: 1,
    units: { [CARGO]: 'center', a: civilians('center'), looters: 'forest-2' },
    dice: [6, 6],
    script: [carry(CARGO, 'forest-2', ['a']), see({ looters: { at: 'forest-3', hits: 2 }, infection: 0 })],
  });
  rule('Santana charges from the train', {
    actions: 1,
    units: { [CARGO]: 'center', [SANTANA]: 'center', z: zed('forest-5') },
    dice: [4],
    script: [carry(CARGO, 'forest-5', [SANTANA]), see({ z: { at: 'forest-6', hits: 1 }, infection: 0 })],
  });
  rule('when Alyssa slips away, the other passenger must fight', {
    level: 3,
    actions: 1,
    units: { [CARGO]: 'center', [ALYSSA]: 'center', a: civilians('center'), z: zed('forest-5', 4, 2) },
    dice: [2, 6, 6],
    columns: ['Equal'],
    script: [
      carry(CARGO, 'forest-5', [ALYSSA, 'a'], ALYSSA, 'retreat'),
      see({ [ALYSSA]: { at: 'forest-4' }, a: { at: 'forest-5' } }),
    ],
  });
});

describe('train.refugees', () => {
  const waiting = { [CARGO]: homeward('forest-3'), r: refugees('forest-3') };
  rule('boarding and the move cost 1 Action each, and the Camp costs 1 Infection and brings a rumor', {
    actions: 2,
    units: { ...waiting, z: zed('highway-4') },
    stories: [{ track: 'highway' }],
    rumorStack: ['tall-mart'],
    script: [
      board(CARGO, 'r'),
      see({ actions: 1, r: { at: 'forest-3' } }),
      refused(board(CARGO, 'r')),
      drive(CARGO, 'center'),
      see({ actions: 0, r: { at: 'camp' }, infection: 1, 'rumors.tall-mart': 'hidden:highway-4' }),
    ],
  });
  rule('Refugees who have not paid stay behind', {
    actions: 1,
    units: waiting,
    script: [
      refused(carry(CARGO, 'forest-1', ['r']), 'train.refugees'),
      drive(CARGO, 'forest-1'),
      see({ r: { at: 'forest-3' } }),
    ],
  });
  rule('boarding takes an Action', { units: waiting, script: [refused(board(CARGO, 'r'), 'train.refugees')] });
  rule("only Refugees pay to board, and only on the train's space", {
    actions: 1,
    units: { [CARGO]: 'forest-3', r: refugees('forest-2'), a: civilians('forest-3') },
    script: [refused(board(CARGO, 'r'), 'train.passengers'), refused(board(CARGO, 'a'))],
  });
  rule('they board in the PRFN phase, need not walk, and ride in the Action Phase', {
    phase: 'prfn',
    refugeeMoves: 2,
    actions: 1,
    units: waiting,
    script: [
      refused(endPhase(), 'prfn.refugees'),
      board(CARGO, 'r'),
      see({ refugeeMoves: 1 }),
      endPhase(),
      drive(CARGO, 'forest-1'),
      see({ r: { at: 'forest-1' } }),
    ],
  });
  rule('they stay aboard into the next round', {
    actions: 1,
    units: waiting,
    script: [board(CARGO, 'r'), endPhase(), drive(CARGO, 'forest-1'), see({ r: { at: 'forest-1' } })],
  });
  rule('one boarding is one ride', {
    actions: 3,
    units: waiting,
    script: [board(CARGO, 'r'), drive(CARGO, 'forest-2'), drive(CARGO, 'forest-1'), see({ r: { at: 'forest-2' } })],
  });
  rule('they get off for free, and must before they walk', {
    actions: 3,
    units: waiting,
    script: [
      refused(getOff('r')),
      board(CARGO, 'r'),
      refused(move('r', 'forest-2'), 'train.refugees'),
      getOff('r'),
      see({ actions: 2 }),
      drive(CARGO, 'forest-1'),
      move('r', 'forest-2'),
      see({ r: { at: 'forest-2' } }),
    ],
  });
  rule('after a ride in the PRFN phase they do not also walk', {
    phase: 'prfn',
    refugeeMoves: 3,
    units: waiting,
    script: [board(CARGO, 'r'), drive(CARGO, 'forest-1'), refused(move('r', 'forest-0'), 'prfn.refugees'), endPhase()],
  });
  rule('with them aboard the train keeps out of Zeds, but not out of Looters', {
    actions: 4,
    units: {
      ...waiting,
      z: zed('forest-1'),
      [EXPRESS]: homeward('mountain-3'),
      s: refugees('mountain-3'),
      looters: 'mountain-1',
    },
    script: [
      board(CARGO, 'r'),
      refused(drive(CARGO, 'forest-1'), 'train.refugees'),
      board(EXPRESS, 's'),
      drive(EXPRESS, 'mountain-1'),
      see({ s: { at: 'mountain-1' } }),
    ],
  });
  rule('aboard, they are still devoured', {
    actions: 1,
    units: { ...waiting, z: zed('forest-4') },
    events: activating('forest'),
    script: [board(CARGO, 'r'), endPhase('cemetery'), see({ r: { at: 'cemetery' }, infection: 2 })],
  });
  rule('Refugees who turn back are off the train', {
    actions: 3,
    units: { ...waiting, s: refugees('highway-0') },
    stories: ['refugees-turn-back'],
    script: [board(CARGO, 'r'), move('s', 'center'), drive(CARGO, 'forest-1'), see({ r: { at: 'forest-4' } })],
  });
  rule('the V.I.P. Survivors ride, and bring their reward', {
    modules: ['trains'],
    actions: 2,
    units: { [CARGO]: homeward('forest-6'), 'vip-survivors': 'forest-6' },
    script: [
      board(CARGO, 'vip-survivors'),
      drive(CARGO, 'center', 'supplies'),
      see({ 'vip-survivors': { at: 'camp' }, supplies: 4, ammo: 2 }),
    ],
  });
  rule("WZED's Action for the Refugees pays for boarding", {
    level: 3,
    units: { ...waiting, 'wzed-farmingdale': 'center' },
    script: [
      ability('wzed-farmingdale', 'emergency-broadcast'),
      board(CARGO, 'r'),
      refused(drive(CARGO, 'center'), 'train.cost'),
    ],
  });
});
