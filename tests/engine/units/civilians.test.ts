import { describe } from 'vitest';
import {
  ANGELS,
  ability,
  activating,
  BAUER,
  barricade,
  CARGO,
  civilians,
  endPhase,
  equip,
  GUARD,
  HUNT,
  move,
  pause,
  refugees,
  refused,
  rule,
  see,
  shoot,
  villagers,
  zed,
} from '../steps';

const SALVATION = 'salvation-troops';
const VETERANS = 'veterans-12th';
const FIREFIGHTERS = 'volunteer-firefighters';
const COURIER = 'clarion-courier';
const WZED = 'wzed-farmingdale';
const VIP = 'vip-survivors';
const forest = { events: activating('forest') };

describe('No Gunfire', () => {
  for (const unit of ['farmingdale-furies', 'riot-police', 'pickles', 'horatio']) {
    rule(unit, {
      actions: 1,
      ammo: 1,
      units: { [unit]: 'center', z: zed('forest-0') },
      script: [refused(shoot(unit, 'z'), 'action.shoot')],
    });
  }
});

describe('Salvation Troops', () => {
  rule('Aid Station: a normal Heal next door for 1 Supply, once', {
    supplies: 2,
    infection: 2,
    units: { [SALVATION]: { at: 'forest-1', hits: 1 }, a: civilians('forest-0', 4, 2, { hits: 2 }) },
    script: [
      ability(SALVATION, 'aid-station', 'a'),
      see({ a: { hits: 1 }, supplies: 1, infection: 1 }),
      refused(ability(SALVATION, 'aid-station'), 'action.pay'),
    ],
  });
  rule('Soup Kitchen: +1 to the Eat die', {
    supplies: 2,
    units: { [SALVATION]: 'center', r: refugees('camp'), s: refugees('camp') },
    events: [{ eat: 'die' }, { eat: 'die' }],
    dice: [2, 1],
    script: [endPhase(), see({ supplies: 2 }), endPhase(), see({ supplies: 1 })],
  });
  rule('no ability works in a coma', {
    supplies: 2,
    units: { [SALVATION]: { at: 'hospital', coma: true } },
    events: [{ eat: 'die' }],
    dice: [1],
    script: [endPhase(), see({ supplies: 1 })],
  });
});

describe('12th Veterans Division', () => {
  for (const [id, foe] of [
    ['z', zed('forest-2')],
    ['doom-zeds', 'forest-2'],
  ]) {
    rule(`Hold the Line: ${id} retreat whatever the roll`, {
      ...forest,
      units: { [VETERANS]: 'forest-1', [id]: foe },
      dice: [2, 3],
      script: [endPhase(), see({ [id]: { at: 'forest-2' }, [VETERANS]: { at: 'forest-1', hits: 3 } })],
    });
  }
  rule('Hold the Line: not against Looters', {
    units: { [VETERANS]: 'forest-1', looters: 'forest-2' },
    dice: [2, 3],
    script: [endPhase(), see({ [VETERANS]: { at: 'forest-0' } })],
  });
});

describe('Volunteer Firefighters 129', () => {
  const village = {
    [FIREFIGHTERS]: 'forest-3',
    a: civilians('forest-4', 2, 1, { defiant: true }),
    v: villagers('forest-4'),
  };
  rule('Evacuation Order: one or the other, each round', {
    units: village,
    script: [
      ability(FIREFIGHTERS, 'evacuation-order', 'a'),
      see({ a: { defiant: false }, v: { is: 'villagers' } }),
      refused(ability(FIREFIGHTERS, 'evacuation-order')),
      endPhase(),
      ability(FIREFIGHTERS, 'evacuation-order'),
      see({ v: { is: 'refugees', at: 'forest-4' } }),
    ],
  });
  rule('Evacuation Order: not from afar', {
    units: { ...village, [FIREFIGHTERS]: 'forest-2' },
    script: [refused(ability(FIREFIGHTERS, 'evacuation-order'), FIREFIGHTERS)],
  });
  rule('Fire Hoses: one Zed no stronger than the roll retreats', {
    actions: 2,
    units: { [FIREFIGHTERS]: 'forest-0', y: zed('forest-1', 6, 3), z: zed('forest-1') },
    dice: [2, 2, 2, 3],
    script: [
      ability(FIREFIGHTERS, 'fire-hoses'),
      see({ 'zeds.forest-1': 2 }),
      ability(FIREFIGHTERS, 'fire-hoses', 'y'),
      see({ z: { at: 'forest-2', hits: 0 }, y: { at: 'forest-1' }, actions: 0, infection: 0 }),
    ],
  });
});

describe("Bob Bauer's Crew", () => {
  rule('Explosives: 2 Supplies for 1 Ammo, once', {
    supplies: 4,
    units: { [BAUER]: 'center' },
    script: [ability(BAUER, 'explosives'), see({ supplies: 2, ammo: 1 }), refused(ability(BAUER, 'explosives'))],
  });
  rule('Builders: 1 Supply, here or next door, one to a track', {
    actions: 4,
    supplies: 3,
    units: { [BAUER]: 'forest-0' },
    script: [
      barricade(BAUER),
      refused(ability(BAUER, 'builders'), BAUER),
      move(BAUER, 'center'),
      ability(BAUER, 'builders', 'forest-0', 'highway-0'),
      see({ 'markers.highway-0': ['barricade'], supplies: 1, actions: 1 }),
    ],
  });
  rule('Repair Bridge: from the bridge itself', {
    actions: 3,
    units: { [BAUER]: 'suburbs-0' },
    markers: { 'suburbs-1': ['ferry'] },
    script: [
      refused(ability(BAUER, 'repair-bridge'), BAUER),
      move(BAUER, 'suburbs-1'),
      ability(BAUER, 'repair-bridge'),
      see({ 'markers.suburbs-1': [], actions: 1 }),
    ],
  });
});

describe('F.D.P.D. Riot Police', () => {
  rule('Protective Gear: no Infection from a fight or from order', {
    actions: 1,
    units: { 'riot-police': 'forest-2', oozers: 'forest-3' },
    markers: { 'forest-3': ['chaos'] },
    dice: [6, 6],
    script: [move('riot-police', 'forest-3'), endPhase(), see({ 'markers.forest-3': [], infection: 0 })],
  });
});

describe('Clarion Courier', () => {
  const siege = {
    ...forest,
    level: 3,
    units: { [COURIER]: 'highway-4', a: civilians('center'), z: zed('forest-0', 4, 2) },
  };
  rule('Final Defence: a win throws the Zeds back', {
    ...siege,
    dice: [6, 6],
    columns: ['Players x2'],
    script: [endPhase(), see({ outcome: 'playing', z: { at: 'forest-0' } })],
  });
  rule('Final Defence: a loss ends the game', {
    ...siege,
    dice: [1, 1],
    script: [endPhase(), see({ outcome: 'lost' })],
  });
  rule('Final Defence: a train is no defender', {
    ...siege,
    units: { [COURIER]: 'highway-4', [CARGO]: 'center', z: zed('forest-0') },
    script: [endPhase(), see({ outcome: 'lost' })],
  });
  rule('Thrift: the second Supply of each phase is free', {
    level: 3,
    actions: 2,
    supplies: 4,
    units: { [COURIER]: 'forest-0', a: civilians('highway-0') },
    events: [{ eat: 2 }],
    script: [
      barricade('a'),
      see({ supplies: 3 }),
      barricade(COURIER),
      see({ supplies: 1 }),
      endPhase(),
      see({ supplies: 0, a: { hits: 0 } }),
    ],
  });
});

describe('WZED Farmingdale', () => {
  rule('Emergency Broadcast: ordinary Civilians or Refugees on the surface', {
    level: 4,
    units: {
      [WZED]: 'center',
      a: civilians('forest-5'),
      r: refugees('highway-2'),
      s: refugees('camp'),
      b: civilians('tunnel-1'),
      [BAUER]: 'center',
    },
    script: [pause(ability(WZED, 'emergency-broadcast'))],
    offers: ['a', 'r'],
  });
  rule('Early Warning: the best 2 of 3 dice for a defender in town', {
    ...forest,
    level: 3,
    units: { [WZED]: 'center', a: civilians('forest-0'), z: zed('forest-1', 4, 2) },
    dice: [6, 1, 6],
    script: [endPhase(), see({ z: { hits: 4 } })],
  });
  rule('Early Warning: not for an attacker', {
    level: 3,
    actions: 1,
    units: { [WZED]: 'center', a: civilians('center'), z: zed('forest-0', 4, 2) },
    dice: [6, 6],
    script: [move('a', 'forest-0')],
    columns: ['Equal'],
  });
});

describe('special units', () => {
  const arriving = (card, track) => ({ level: 4, supplies: 3, events: [card], stories: [{ track }] });
  rule('the Rangers arrive with 4 Ammo', {
    ...arriving('rangers-arrive', 'forest'),
    dice: [6, 6],
    script: [endPhase(), see({ rangers: { at: 'forest-start' }, ammo: 4 })],
  });
  rule('the National Guard arrives above ground', {
    ...arriving(GUARD, 'tunnel'),
    script: [endPhase('tunnel', 'highway'), see({ [GUARD]: { at: 'highway-start' } })],
  });
  rule("Petra's Angels arrive in Town Center, and eat", {
    ...arriving('bikers-arrive', 'forest'),
    dice: [6, 6, 6],
    script: [endPhase(), see({ [ANGELS]: { at: 'center' }, supplies: 2 })],
  });
  rule('the National Guard fires for 2 Ammo, and moves 1', {
    actions: 2,
    ammo: 3,
    units: { [GUARD]: 'center', z: zed('forest-0') },
    dice: [1, 1],
    columns: [7],
    script: [
      shoot(GUARD, 'z'),
      see({ ammo: 1 }),
      refused(shoot(GUARD, 'z'), 'action.shoot'),
      refused(move(GUARD, 'highway-1'), 'action.move'),
    ],
  });
  rule('Late Issue: the National Guard gets the Super Weapon in town, and keeps it', {
    level: 3,
    actions: 5,
    ammo: 4,
    units: { [GUARD]: { at: 'forest-1', hits: 3 }, giants: 'forest-2' },
    research: { parts: ['rifle'] },
    dice: [1, 1, 1, 1],
    columns: [6, 7],
    script: [shoot(GUARD, 'giants'), move(GUARD, 'forest-0'), move(GUARD, 'forest-1'), shoot(GUARD, 'giants')],
  });
  for (const unit of [GUARD, ANGELS]) {
    rule(`${unit} keeps out of the tunnel`, {
      level: 4,
      actions: 1,
      units: { [unit]: 'center' },
      script: [refused(move(unit, 'tunnel-0'), unit)],
    });
  }
  rule('Loners: the Angels share only Town Center with fighters', {
    level: 3,
    actions: 3,
    units: { [ANGELS]: 'forest-0', a: civilians('center'), b: civilians('forest-2'), r: refugees('forest-1') },
    script: [
      refused(move('a', 'forest-0'), ANGELS),
      refused(move(ANGELS, 'forest-2'), ANGELS),
      move(ANGELS, 'forest-1'),
      move(ANGELS, 'center'),
    ],
  });
  for (const [front, back] of [
    [ANGELS, BAUER],
    [BAUER, ANGELS],
  ]) {
    rule(`Loners: ${front} retreat past ${back}`, {
      ...forest,
      level: 3,
      units: { [front]: 'forest-2', [back]: 'forest-1', z: zed('forest-3') },
      dice: [3, 4],
      script: [endPhase(), see({ [front]: { at: 'forest-0' } })],
    });
  }
  rule('the Security Service knows the Catacombs, and walks the surface', {
    level: 4,
    actions: 2,
    units: { 'red-diamond-security': 'tunnel-4' },
    script: [
      move('red-diamond-security', 'tunnel-1'),
      move('red-diamond-security', 'forest-0'),
      see({ 'red-diamond-security': { at: 'forest-0' } }),
    ],
  });
});

describe('V.I.P. Survivors', () => {
  const safe = {
    modules: [],
    actions: 1,
    infection: 6,
    units: { [VIP]: 'forest-0', a: civilians('hospital', 4, 2, { coma: true }), [HUNT]: { at: 'forest-4', hits: 1 } },
  };
  rule('Reward: Infection 0, their own included', {
    ...safe,
    script: [move(VIP, 'center', 'infection'), see({ infection: 0, [VIP]: { at: 'camp' }, supplies: 0 })],
  });
  rule('Reward: everyone healed', {
    ...safe,
    script: [move(VIP, 'center', 'heal'), see({ infection: 7, a: { coma: false, hits: 0 }, [HUNT]: { hits: 0 } })],
  });
  rule('Reward: stores', { ...safe, script: [move(VIP, 'center', 'supplies'), see({ supplies: 4, ammo: 2 })] });
  rule('they are devoured like any Refugees', {
    ...forest,
    units: { [VIP]: 'forest-1', z: zed('forest-2') },
    script: [endPhase('cemetery'), see({ [VIP]: { at: 'cemetery' }, infection: 2 })],
  });
});

describe('markers on Civilians', () => {
  const marked = (at, ...markers) => civilians(at, 2, 1, { markers });
  for (const [markers, shot, fight] of [
    [['well-armed'], 3, 'Zeds ahead'],
    [['civilian-leader'], 3, 'Zeds ahead'],
    [['trained'], 4, 'Equal'],
    [['well-armed', 'civilian-leader', 'trained'], 6, 'Players x2'],
  ]) {
    rule(markers.join(' and '), {
      actions: 2,
      ammo: 1,
      units: { a: marked('forest-1', ...markers), z: zed('forest-2', 4, 2) },
      dice: [1, 1, 6, 6],
      script: [shoot('a', 'z'), move('a', 'forest-2')],
      columns: [shot, fight],
    });
  }
  rule('they are lost in the Cemetery', {
    ammo: 1,
    units: { a: { ...marked('center', 'well-armed', 'trained'), hits: 3 }, r: refugees('camp'), z: zed('forest-0') },
    events: [{ eat: 1 }],
    dice: [1, 1],
    script: [endPhase('cemetery'), equip('a'), shoot('a', 'z')],
    columns: [1],
  });
});
