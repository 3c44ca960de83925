import { describe, expect, test } from 'vitest';
import { createGame, viewOf } from '../../../src/engine/app';
import {
  ANGELS,
  ability,
  activating,
  BAUER,
  CARGO,
  carry,
  civilians,
  discharge,
  endPhase,
  forage,
  GUARD,
  give,
  HUNT,
  heal,
  MAYOR,
  move,
  pause,
  playOut,
  refugees,
  refused,
  reveal,
  rule,
  SCHMIDT,
  see,
  useRumor,
  zed,
} from '../steps';

const SUIT = 'darpa-battlesuit';
const STORE = 'giant-hardware-store';
const ALL = createGame({ level: 2, modules: ['rumors'], seed: 1 }).world.rumors.stack;

describe('rumor.setup', () => {
  test('the stack is shuffled by the seed', () => {
    const other = createGame({ level: 2, modules: ['rumors'], seed: 2 }).world.rumors.stack;
    expect(other).not.toEqual(ALL);
    expect(other.toSorted()).toEqual(ALL.toSorted());
  });
  test('neither the table nor the log tells one face-down rumor from another', () => {
    const shown = (top) => {
      const { state, events } = playOut({
        actions: 1,
        units: { r: refugees('forest-0'), z: zed('forest-2') },
        stories: [{ track: 'forest' }],
        rumorStack: [top],
        script: [move('r', 'center'), see({ [`rumors.${top}`]: 'hidden:forest-2' })],
      });
      return [viewOf(state), events];
    };
    expect(shown(SUIT)).toEqual(shown('tall-mart'));
  });
});

describe('rumor.place', () => {
  const arrival = (units, more = {}) => ({
    actions: 2,
    stories: [{ track: 'highway' }],
    rumorStack: [SUIT, STORE],
    units: { r: refugees('forest-0'), ...units },
    ...more,
  });
  const lands = (where, ...choose) => [
    move('r', 'center', ...choose),
    see({ [`rumors.${SUIT}`]: where, [`rumors.${STORE}`]: 'stack' }),
  ];
  rule("a mob's Strengths add up, and other tracks do not count", {
    ...arrival({ x: zed('highway-1', 7, 4), y: zed('highway-4', 4, 2), z: zed('highway-4', 4, 2), giants: 'forest-5' }),
    script: lands('hidden:highway-4'),
  });
  rule('a reduced Zed counts with its reduced Strength', {
    ...arrival({ x: zed('highway-1', 9, 4, { hits: 3 }), y: zed('highway-4') }),
    script: lands('hidden:highway-4'),
  });
  rule('Super-Zeds and Spreaders count, Looters do not', {
    ...arrival({ leapers: 'highway-2', 'infected-vermin': 'highway-2', y: zed('highway-4'), looters: 'highway-1' }),
    script: lands('hidden:highway-2'),
  });
  rule('the players choose among the strongest only', {
    ...arrival({ x: zed('highway-1'), y: zed('highway-4'), z: zed('highway-6', 4, 2) }),
    script: [pause(move('r', 'center'))],
    offers: ['highway-1', 'highway-4'],
  });
  for (const [id, place] of [
    ['code-black', 'hidden'],
    ['tall-mart', 'placed'],
  ]) {
    rule(`a space with a ${place} rumor is passed over`, {
      ...arrival({ x: zed('highway-1', 9, 4), y: zed('highway-4') }, { rumors: { [id]: `${place}:highway-1` } }),
      script: lands('hidden:highway-4'),
    });
  }
  rule('no Zeds, no rumor', { ...arrival({}), script: lands('stack') });
  rule('a strongest Start space takes no rumor and passes none on; the same rumor comes next', {
    ...arrival(
      { s: refugees('forest-0'), x: zed('highway-start', 6, 3), y: zed('highway-4'), z: zed('mountain-1') },
      { stories: [{ track: 'highway' }, { track: 'mountain' }] },
    ),
    script: [...lands('stack'), move('s', 'center'), see({ [`rumors.${SUIT}`]: 'hidden:mountain-1' })],
  });
  rule('a rumor can land in the tunnel', {
    ...arrival({ z: zed('tunnel-7') }, { level: 4, stories: [{ track: 'tunnel' }] }),
    script: lands('hidden:tunnel-7'),
  });
  rule("the Refugees' Infection, and its Outbreak, come first", {
    ...arrival({}, { infection: 12, stories: [{ track: 'highway' }, { track: 'highway' }] }),
    dice: [3, 3],
    script: [...lands('hidden:highway-5'), see({ infection: 7 })],
  });
  rule("the Story card's own effect comes after the rumor", {
    ...arrival({ z: zed('mountain-6', 2, 1) }, { stories: ['lake-zeds'] }),
    script: [...lands('hidden:mountain-6'), see({ 'zeds.mountain-2': 1 })],
  });
  rule('a Keep card goes to the hand, rumor or not', {
    ...arrival({}, { stories: ['adrenaline'] }),
    script: [...lands('stack'), see({ hand: ['adrenaline'] })],
  });
  rule('with an empty stack no card is drawn', {
    ...arrival(
      { z: zed('suburbs-2') },
      { stories: ['adrenaline'], rumorStack: [], rumors: Object.fromEntries(ALL.map((id) => [id, 'box'])) },
    ),
    script: [move('r', 'center'), see({ hand: [], infection: 1 })],
  });
  rule('Refugees discharged to the Camp bring one', {
    ...arrival({ r: refugees('hospital'), z: zed('highway-2') }),
    script: [discharge('r'), see({ [`rumors.${SUIT}`]: 'hidden:highway-2' })],
  });
  rule('so do the V.I.P. Survivors', {
    ...arrival({ r: { is: 'vip-survivors', at: 'forest-0' }, z: zed('highway-2') }),
    script: lands('hidden:highway-2', 'supplies'),
  });
  rule('the rumor stays when its Zeds move on', {
    ...arrival({ z: zed('highway-2') }, { events: activating('highway') }),
    script: [move('r', 'center'), endPhase(), see({ z: { at: 'highway-1' }, [`rumors.${SUIT}`]: 'hidden:highway-2' })],
  });
});

const hidden = { level: 4, rumors: { [SUIT]: 'hidden:forest-2' } };
const stillHidden = see({ [`rumors.${SUIT}`]: 'hidden:forest-2' });
const heldBy = (unit) => see({ [`rumors.${SUIT}`]: `held:${unit}` });

describe('rumor.who and rumor.reveal', () => {
  for (const id of [HUNT, 'pickles', BAUER, 'red-diamond-security', 'rangers', ANGELS]) {
    rule(`${id} reveals for 1 Action`, {
      ...hidden,
      actions: 2,
      units: { [id]: 'forest-2' },
      script: [reveal(id), heldBy(id), see({ actions: 1 }), refused(reveal(id), 'rumor.reveal')],
    });
  }
  for (const [id, unit] of [
    ['a', civilians('forest-2')],
    ['r', refugees('forest-2')],
    [CARGO, 'forest-2'],
    [GUARD, 'forest-2'],
  ]) {
    rule(`${unit.is ?? id} cannot, by paying or by waiting`, {
      ...hidden,
      actions: 1,
      units: { [id]: unit },
      script: [
        refused(reveal(id), 'rumor.who'),
        endPhase(),
        ...(id === GUARD ? [endPhase()] : []),
        see({ round: 2, phase: 'action' }),
        stillHidden,
      ],
    });
  }
  rule('it takes an Action', {
    ...hidden,
    units: { [HUNT]: 'forest-2' },
    script: [refused(reveal(HUNT), 'rumor.reveal')],
  });
  rule('not from the next space', {
    ...hidden,
    actions: 1,
    units: { [HUNT]: 'forest-1' },
    script: [refused(reveal(HUNT), 'rumor.reveal')],
  });
  rule('not in the PRFN phase', {
    ...hidden,
    phase: 'prfn',
    actions: 1,
    refugeeMoves: 1,
    units: { [HUNT]: 'forest-2' },
    script: [refused(reveal(HUNT), 'rumor.reveal')],
  });
  rule("a unit's own Action pays", {
    ...hidden,
    units: { [SCHMIDT]: 'forest-2' },
    script: [ability(SCHMIDT, 'initiative'), reveal(SCHMIDT), heldBy(SCHMIDT)],
  });
  rule('Pickles reveals it under the noses of Zeds', {
    ...hidden,
    actions: 1,
    units: { pickles: 'forest-2', z: zed('forest-2') },
    script: [reveal('pickles'), heldBy('pickles')],
  });
});

describe('rumor.chaos', () => {
  for (const id of [HUNT, 'pickles', 'horatio']) {
    rule(`${id} can neither pay nor wait on Chaos`, {
      ...hidden,
      actions: 1,
      units: { [id]: 'forest-2' },
      markers: { 'forest-2': ['chaos', 'chaos'] },
      script: [refused(reveal(id), 'rumor.chaos'), endPhase(), stillHidden],
    });
  }
  rule('Chaos on one rumor does not hide another', {
    units: { pickles: 'forest-2', [HUNT]: 'highway-2' },
    rumors: { [SUIT]: 'hidden:forest-2', [STORE]: 'hidden:highway-2' },
    markers: { 'forest-2': ['chaos'] },
    script: [endPhase(), stillHidden, see({ [`rumors.${STORE}`]: 'hand' })],
  });
  rule('restoring order lets the wait succeed', {
    ...hidden,
    units: { [HUNT]: 'forest-2' },
    markers: { 'forest-2': ['chaos'] },
    script: [endPhase(), heldBy(HUNT)],
  });
});

describe('rumor.wait', () => {
  rule('entering reveals nothing; the next Action Phase does, unasked and for free', {
    ...hidden,
    actions: 1,
    units: { [HUNT]: 'center' },
    events: [{ refugeeMoves: 1, actions: 2 }],
    script: [move(HUNT, 'forest-2'), stillHidden, endPhase('pass'), heldBy(HUNT), see({ actions: 3 })],
  });
  rule('it is still face down in the PRFN phase', {
    ...hidden,
    units: { [HUNT]: 'forest-2', [CARGO]: 'center' },
    events: [{ refugeeMoves: 1 }],
    script: [endPhase(), see({ phase: 'prfn' }), stillHidden, endPhase(), heldBy(HUNT)],
  });
  rule('the players pick between two finders', {
    ...hidden,
    units: { [HUNT]: 'forest-2', [BAUER]: 'forest-2' },
    script: [endPhase(BAUER), heldBy(BAUER)],
  });
  rule('a passenger of this PRFN phase waits another round', {
    ...hidden,
    units: { [HUNT]: 'center', [CARGO]: 'center' },
    events: [{ refugeeMoves: 1 }],
    script: [endPhase(), carry(CARGO, 'forest-2', [HUNT]), endPhase(), stillHidden, endPhase(), heldBy(HUNT)],
  });
  rule('a unit that retreats onto it in this Zeds Phase must wait or pay', {
    ...hidden,
    units: { [BAUER]: 'forest-3', z: zed('forest-4', 4, 2) },
    events: activating('forest'),
    dice: [2, 3],
    script: [endPhase(), see({ [BAUER]: { at: 'forest-2' } }), stillHidden, reveal(BAUER), heldBy(BAUER)],
  });
  rule('a unit that is driven off finds nothing', {
    ...hidden,
    units: { [BAUER]: 'forest-2', z: zed('forest-3', 3, 2) },
    events: activating('forest'),
    dice: [2, 3],
    script: [endPhase(), stillHidden],
  });
  rule("it comes before the Event card's effect", {
    ...hidden,
    units: { [HUNT]: 'forest-2', [MAYOR]: 'center' },
    events: ['hero-attack-bonus'],
    dice: [6, 6],
    script: [pause(endPhase()), heldBy(HUNT)],
    offers: [HUNT, MAYOR],
  });
  rule('a round with no Action Phase reveals nothing', {
    ...hidden,
    units: { [HUNT]: 'forest-2', [CARGO]: 'center' },
    events: ['brains-1', { refugeeMoves: 1 }],
    script: [endPhase(), see({ round: 3, phase: 'prfn' }), stillHidden],
  });
  rule('every waiting rumor is revealed', {
    units: { [HUNT]: 'forest-2', [MAYOR]: 'highway-2' },
    rumors: { [SUIT]: 'hidden:forest-2', [STORE]: 'hidden:highway-2' },
    script: [endPhase(), heldBy(HUNT), see({ [`rumors.${STORE}`]: 'hand' })],
  });
});

describe('rumor.attach', () => {
  const held = { rumors: { [SUIT]: 'held:a' } };
  const doomed = { ...held, events: [{ eat: 1 }] };
  const dying = civilians('forest-2', 4, 2, { hits: 3 });
  rule('any fighter on the space takes an item for free, and no other piece', {
    ...held,
    units: { a: civilians('forest-2'), [GUARD]: 'forest-2', r: refugees('forest-2'), b: civilians('forest-1') },
    script: [...['b', 'r', 'a'].map((to) => refused(give(SUIT, to), 'rumor.attach')), give(SUIT, GUARD), heldBy(GUARD)],
  });
  rule('giving is for the Action Phase', {
    ...held,
    phase: 'prfn',
    units: { a: civilians('center'), b: civilians('center') },
    script: [refused(give(SUIT, 'b'), 'rumor.attach')],
  });
  rule('an item goes with its holder to the Hospital', {
    ...doomed,
    units: { a: dying, b: civilians('forest-2') },
    dice: [1, 4],
    script: [endPhase('a', 'roll', 'b'), see({ a: { at: 'hospital' } }), heldBy('a')],
  });
  rule('at the Cemetery a comrade on the space may take it', {
    ...doomed,
    units: { a: dying, b: civilians('forest-2'), c: civilians('forest-1'), [CARGO]: 'forest-2' },
    dice: [1],
    script: [pause(endPhase('a', 'cemetery'))],
    offers: ['b', 'pass'],
  });
  rule('with no comrade it leaves the game', {
    ...doomed,
    units: { a: dying },
    dice: [1],
    script: [endPhase('cemetery'), see({ [`rumors.${SUIT}`]: 'box' })],
  });
  rule('a fellow patient takes it from a holder who is discharged in a coma', {
    ...held,
    units: { a: civilians('hospital', 4, 2, { coma: true }), b: civilians('hospital') },
    script: [discharge('a', 'b'), heldBy('b')],
  });
  rule('items do nothing in a coma, and work again after it', {
    actions: 2,
    rumors: { 'pulsing-green-crystal': 'held:a', 'mystic-amulet': 'held:a' },
    units: { a: civilians('hospital', 4, 2, { coma: true }), b: civilians('center') },
    dice: [1],
    script: [
      refused(useRumor('pulsing-green-crystal'), 'rumor.attach'),
      forage('b', 'die-1'),
      see({ supplies: 0 }),
      heal('a'),
      useRumor('pulsing-green-crystal'),
    ],
  });
});
