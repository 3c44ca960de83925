import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/engine/app';
import {
  AGEE,
  ALYSSA,
  ANGELS,
  ability,
  activating,
  BAUER,
  barricade,
  CARGO,
  civilians,
  ending,
  endPhase,
  forage,
  GUARD,
  HAUSER,
  HUNT,
  heal,
  JOHNSON,
  KINGMAN,
  MAYOR,
  move,
  PIAZZA,
  pause,
  playCard,
  playOut,
  RUSTY,
  refugees,
  refused,
  research,
  rule,
  SANTANA,
  SCHMIDT,
  SEAVER,
  see,
  shoot,
  villagers,
  WILSON,
  WRIGHT,
  XENO,
  zed,
} from '../steps';

const attacks = (unit, foe, dice, ...choose) => ({
  level: 4,
  actions: 1,
  units: { [unit]: 'forest-1', z: zed('forest-2', foe, 1) },
  dice,
  script: [move(unit, 'forest-2', ...choose)],
});
const defends = (unit, foe, dice, ...choose) => ({
  ...attacks(unit, foe, dice),
  events: activating('forest'),
  script: [endPhase(...choose)],
});
const hurt = (at, hits = 2) => civilians(at, 4, 2, { hits });

for (const [unit, strength] of [
  [SCHMIDT, 4],
  [HUNT, 5],
  ['horatio', 4],
]) {
  describe(`Reroll, for ${unit}`, () => {
    rule(
      'once, attacking',
      ending(attacks(unit, strength, [1, 1, 6, 6], 'reroll', 'reroll'), { z: { at: 'forest-3' }, [unit]: { hits: 0 } }),
    );
    rule(
      'defending, and the second roll stands',
      ending(defends(unit, 12, [6, 6, 4, 4, 4, 4], 'reroll'), { [unit]: { at: 'forest-0' } }),
    );
  });
}

describe('Captain Piazza', () => {
  for (const hits of [0, 1]) {
    rule(`Sniper: Strength by range, with ${hits} Hits`, {
      actions: 4,
      ammo: 4,
      units: {
        [PIAZZA]: { at: 'center', hits },
        w: zed('forest-0'),
        x: zed('forest-1'),
        y: zed('forest-2'),
        z: zed('forest-3'),
      },
      dice: [1, 1, 1, 1, 1, 1],
      columns: [2, 4, 3],
      script: [shoot(PIAZZA, 'w'), shoot(PIAZZA, 'x'), shoot(PIAZZA, 'y'), refused(shoot(PIAZZA, 'z'), 'action.shoot')],
    });
  }
  rule('Sniper: not through Town Center, nor far in the tunnel', {
    level: 4,
    actions: 1,
    ammo: 1,
    units: { [PIAZZA]: 'tunnel-0', y: zed('forest-0'), z: zed('tunnel-2') },
    script: [refused(shoot(PIAZZA, 'y'), 'action.shoot'), refused(shoot(PIAZZA, 'z'), 'action.shoot')],
  });
  const village = {
    [PIAZZA]: 'forest-4',
    a: civilians('forest-4', 2, 1, { defiant: true }),
    v: villagers('forest-4'),
    z: zed('forest-5'),
  };
  const shot = { actions: 1, ammo: 1, dice: [1, 1] };
  rule('Fall Back: she takes the Village with her', {
    ...shot,
    units: village,
    script: [
      shoot(PIAZZA, 'z', 'fall-back', 'a', 'v'),
      see({
        [PIAZZA]: { at: 'forest-3' },
        a: { at: 'forest-3', defiant: false },
        v: { at: 'forest-3', is: 'refugees' },
      }),
    ],
  });
  rule('Fall Back: within the stacking limit', {
    ...shot,
    units: { ...village, b: civilians('forest-3') },
    script: [shoot(PIAZZA, 'z', 'fall-back', 'a'), see({ a: { at: 'forest-4', defiant: true } })],
  });
  rule('Fall Back: not into Looters', {
    ...shot,
    units: { ...village, looters: 'forest-3' },
    script: [shoot(PIAZZA, 'z', 'fall-back'), see({ [PIAZZA]: { at: 'forest-4' } })],
  });
  rule('Make Ammo: 2 Actions and no Ammo', {
    actions: 3,
    units: village,
    dice: [6, 6],
    script: [
      ability(PIAZZA, 'make-ammo'),
      see({ z: { hits: 2 }, actions: 1 }),
      refused(ability(PIAZZA, 'make-ammo'), 'action.pay'),
    ],
  });
});

describe('Mayor Hernandez', () => {
  rule('Town Keys: +1 in town for anyone, wherever he is', {
    actions: 2,
    units: { [MAYOR]: 'highway-5', a: civilians('forest-0'), b: civilians('forest-3') },
    dice: [3, 3],
    script: [forage('a'), see({ supplies: 1 }), forage('b'), see({ supplies: 1 })],
  });
  rule('Traffic Control: Town Center costs no movement', {
    actions: 1,
    units: { [MAYOR]: 'highway-5', a: civilians('forest-0') },
    script: [refused(move('a', 'mountain-2')), move('a', 'mountain-1')],
  });
  rule('Citadel: another unit in Town Center fires with 1 shift, for Ammo only', {
    ammo: 2,
    units: { [MAYOR]: 'center', a: civilians('center'), b: civilians('forest-1'), z: zed('forest-0') },
    dice: [1, 1],
    columns: [5],
    script: [ability(MAYOR, 'citadel', MAYOR, 'b'), see({ ammo: 1 }), refused(ability(MAYOR, 'citadel'))],
  });
  rule('Citadel: not without Ammo', {
    units: { [MAYOR]: 'center', a: civilians('center'), z: zed('forest-0') },
    script: [refused(ability(MAYOR, 'citadel'), MAYOR)],
  });
  const crowd = { [MAYOR]: 'center', a: civilians('center'), b: civilians('forest-0'), c: civilians('forest-4') };
  rule('Rousing Speech: once a game, an Action for each other unit in town', {
    units: crowd,
    script: [
      ability(MAYOR, 'rousing-speech'),
      move('a', 'highway-0'),
      move('b', 'forest-1'),
      ...[move('a', 'center'), move('c', 'forest-3'), move(MAYOR, 'forest-0')].map((step) =>
        refused(step, 'action.pay'),
      ),
      endPhase(),
      refused(ability(MAYOR, 'rousing-speech'), MAYOR),
    ],
  });
  rule("Rousing Speech: WZED's Live Speech carries it over the surface", {
    level: 4,
    units: { ...crowd, 'wzed-farmingdale': 'center', d: civilians('tunnel-2') },
    script: [ability(MAYOR, 'rousing-speech'), move('c', 'forest-3'), refused(move('d', 'tunnel-1'), 'action.pay')],
  });
});

describe('Close Combat', () => {
  for (const [unit, strength] of [
    [SCHMIDT, 4],
    [WRIGHT, 4],
    ['volunteer-firefighters', 3],
  ]) {
    rule(`${unit} attacks with 1 shift`, { ...attacks(unit, strength, [6, 6]), columns: ['Players ahead'] });
    rule(`${unit} defends with 1 shift`, { ...defends(unit, strength, [6, 6]), columns: ['Players ahead'] });
  }
  rule('rangers attack with 1 shift', { ...attacks('rangers', 5, [6, 6]), columns: ['Players ahead'] });
});

describe('Sheriff Hunt', () => {
  rule('Leadership: Civilians of any kind here or next door', {
    units: {
      [HUNT]: 'center',
      a: civilians('center'),
      [BAUER]: 'forest-0',
      rangers: 'highway-0',
      b: civilians('forest-1'),
      [GUARD]: 'center',
      [MAYOR]: 'center',
      r: refugees('forest-0'),
      [CARGO]: 'center',
    },
    script: [pause(ability(HUNT, 'leadership'))],
    offers: ['a', BAUER, 'rangers'],
  });
  rule('Leadership: the Action is theirs', {
    units: { [HUNT]: 'center', a: civilians('center') },
    script: [ability(HUNT, 'leadership'), refused(move(HUNT, 'forest-0'), 'action.pay'), move('a', 'forest-0')],
  });
  for (const unit of [HUNT, 'rangers']) {
    rule(`Long Range: ${unit} at 2 spaces, with 1 shift against`, {
      actions: 3,
      ammo: 3,
      units: { [unit]: 'forest-0', w: zed('highway-0'), x: zed('forest-1'), y: zed('forest-2'), z: zed('forest-3') },
      dice: [1, 1, 1, 1],
      columns: [5, 4],
      script: [
        shoot(unit, 'x'),
        shoot(unit, 'y'),
        refused(shoot(unit, 'z'), 'action.shoot'),
        refused(shoot(unit, 'w'), 'action.shoot'),
      ],
    });
  }
});

describe('Mr. Johnson', () => {
  rule('Heavy Weapons: 2 shifts', {
    actions: 1,
    ammo: 1,
    units: { [JOHNSON]: 'center', z: zed('forest-0') },
    dice: [1, 1],
    script: [shoot(JOHNSON, 'z')],
    columns: [5],
  });
  rule('Traps: 3 is a fight', { ...defends(JOHNSON, 3, [3, 6, 6]), columns: ['Equal'] });
  rule('Traps: 4 is a Hit and a retreat for all, with no Infection', {
    units: { [JOHNSON]: 'forest-3', a: civilians('forest-3'), z: zed('forest-4') },
    events: activating('forest'),
    dice: [4],
    columns: [],
    script: [
      endPhase(JOHNSON),
      see({
        z: { hits: 1, at: 'forest-3' },
        [JOHNSON]: { at: 'forest-2' },
        a: { at: 'forest-2' },
        infection: 0,
        chaosPool: 9,
      }),
    ],
  });
  rule('Traps: not when he attacks', { ...attacks(JOHNSON, 3, [6, 6]), columns: ['Equal'] });
  rule('Field Dressing: a normal Heal next door, for 1 Action and 1 Supply', {
    actions: 3,
    supplies: 3,
    infection: 2,
    units: { [JOHNSON]: 'forest-1', a: hurt('forest-2'), b: hurt('forest-3') },
    script: [
      ability(JOHNSON, 'field-dressing'),
      see({ a: { hits: 1 }, actions: 2, supplies: 2, infection: 1 }),
      refused(ability(JOHNSON, 'field-dressing'), JOHNSON),
    ],
  });
});

describe('Colonel Kingman', () => {
  const stores = { actions: 4, supplies: 9, ammo: 2 };
  rule('Stronghold: once, for 1 Action and 3 Supplies, and no Barricade after it', {
    ...stores,
    units: { [KINGMAN]: 'forest-0', a: civilians('forest-4') },
    script: [
      ability(KINGMAN, 'stronghold'),
      see({ 'markers.forest-0': ['stronghold'], supplies: 6, actions: 3 }),
      refused(barricade('a'), 'action.barricade'),
      move(KINGMAN, 'highway-0'),
      refused(ability(KINGMAN, 'stronghold'), KINGMAN),
    ],
  });
  for (const [why, at, hits, id] of [
    ['on a barricaded track', 'forest-0', 0, 'stronghold'],
    ['in Town Center', 'center', 0, 'stronghold'],
    ['in Town Center', 'center', 0, 'minefield'],
    ['on a Start space', 'highway-start', 0, 'minefield'],
    ['when reduced', 'highway-1', 1, 'minefield'],
  ]) {
    rule(`no ${id} ${why}`, {
      ...stores,
      units: { [KINGMAN]: { at, hits } },
      markers: { 'forest-4': ['barricade'] },
      script: [refused(ability(KINGMAN, id), KINGMAN)],
    });
  }
  rule('Minefield: Strength 7, then 4, then gone', {
    ...stores,
    units: { [KINGMAN]: 'forest-5', x: zed('forest-6'), y: zed('forest-start') },
    events: [...activating('forest'), ...activating('forest')],
    dice: [1, 1, 6, 6],
    columns: [7, 4],
    script: [
      ability(KINGMAN, 'minefield'),
      see({ supplies: 7, ammo: 1, actions: 3 }),
      move(KINGMAN, 'forest-1'),
      refused(ability(KINGMAN, 'minefield'), KINGMAN),
      endPhase(),
      see({ x: { hits: 2 } }),
      endPhase(),
      see({ y: { hits: 3 }, 'markers.forest-5': [] }),
    ],
  });
  rule('Minefield: before the fight', {
    units: { a: civilians('forest-1'), z: zed('forest-2', 8, 4) },
    markers: { 'forest-1': ['minefield'] },
    events: activating('forest'),
    dice: [3, 4, 6, 6],
    script: [endPhase()],
    columns: [7, 'Equal'],
  });
  rule('Defender: 1 shift, after a failed Perimeter', {
    ...defends(KINGMAN, 3, [4, 6, 6]),
    columns: ['Players ahead'],
  });
  rule('Defender: none in attack', { ...attacks(KINGMAN, 3, [6, 6]), columns: ['Equal'] });
  rule('Perimeter: 5 holds Zeds off his space and the next, but no further', {
    units: { [KINGMAN]: 'forest-1', x: zed('forest-2'), y: zed('forest-3'), z: zed('forest-4') },
    events: activating('forest'),
    dice: [5, 6],
    script: [endPhase(), see({ x: { at: 'forest-2' }, y: { at: 'forest-3' }, z: { at: 'forest-3' } })],
  });
});

describe('Pickles', () => {
  rule('Ignores Chaos: he runs through it, and Forages there with 1 die', {
    actions: 3,
    units: { pickles: 'center' },
    markers: { 'forest-0': ['chaos'], 'forest-3': ['chaos'] },
    dice: [6],
    script: [move('pickles', 'forest-3'), forage('pickles'), see({ supplies: 2 }), move('pickles', 'forest-6')],
  });
  rule('Stealth: 1 is a fight', { ...attacks('pickles', 2, [1, 6, 6]), columns: ['Equal'] });
  rule(
    'Stealth: 2 shares the space',
    ending(attacks('pickles', 2, [2]), { pickles: { at: 'forest-2' }, z: { at: 'forest-2' }, infection: 0 }),
  );
  const pair = {
    units: { pickles: 'forest-1', a: civilians('forest-1'), z: zed('forest-2', 4, 2) },
    events: activating('forest'),
  };
  rule('Stealth: the other defender fights, and he may stay behind', {
    ...pair,
    dice: [2, 2, 3, 2],
    script: [endPhase('pickles', 'stay'), see({ a: { at: 'forest-0', hits: 2 }, pickles: { at: 'forest-1' } })],
  });
  rule('Stealth: on a 1 he retreats too', {
    ...pair,
    dice: [2, 2, 3, 1],
    script: [endPhase('stay'), see({ pickles: { at: 'forest-0' } })],
  });
  rule('Bark: 4 holds them, 3 does not', {
    units: { pickles: 'forest-2', z: zed('forest-2') },
    events: [...activating('forest'), ...activating('forest')],
    dice: [4, 3],
    script: [endPhase(), see({ z: { at: 'forest-2' } }), endPhase(), see({ z: { at: 'forest-1' } })],
  });
  rule('Bark: at Looters too', {
    units: { pickles: 'forest-2', looters: 'forest-2' },
    dice: [4],
    script: [endPhase(), see({ looters: { at: 'forest-2' } })],
  });
  rule('Bark: not on a Start space', {
    units: { pickles: 'forest-start', z: zed('forest-start') },
    events: activating('forest'),
    script: [endPhase(), see({ z: { at: 'forest-6' } })],
  });
});

describe('Miguel Santana', () => {
  rule('Charge: 3 is a fight', { ...attacks(SANTANA, 6, [3, 6, 6]), columns: ['Equal'] });
  rule('Charge: 4 hits one Zed and drives off all', {
    actions: 1,
    units: { [SANTANA]: 'forest-0', y: zed('forest-1'), z: zed('forest-1') },
    dice: [4],
    script: [
      move(SANTANA, 'forest-1', 'z'),
      see({ y: { at: 'forest-2', hits: 0 }, z: { at: 'forest-2', hits: 1 }, infection: 0 }),
    ],
  });
  rule('Charge: not against a Super-Zed', {
    actions: 1,
    units: { [SANTANA]: 'forest-0', leapers: 'forest-1' },
    dice: [6, 6],
    script: [move(SANTANA, 'forest-1')],
    columns: ['Players ahead'],
  });
  rule('Charge: not in defence', { ...defends(SANTANA, 6, [6, 6]), columns: ['Equal'] });
});

describe('Gunfire Strength', () => {
  for (const [unit, hits, column] of [
    [SANTANA, 1, 3],
    [SANTANA, 2, 2],
    [RUSTY, 0, 4],
    [RUSTY, 1, 2],
    [WRIGHT, 0, 5],
  ]) {
    rule(`${unit} with ${hits} Hits shoots in column ${column}`, {
      actions: 1,
      ammo: 1,
      units: { [unit]: { at: 'center', hits }, z: zed('forest-0') },
      dice: [1, 1],
      script: [shoot(unit, 'z')],
      columns: [column],
    });
  }
});

describe('Rusty Staub', () => {
  rule('Survivalist: 1 more Supply, found or not', {
    actions: 2,
    units: { [RUSTY]: 'forest-3' },
    dice: [1, 4],
    script: [forage(RUSTY), see({ supplies: 1 }), forage(RUSTY), see({ supplies: 3 })],
  });
  for (const unit of [RUSTY, 'veterans-12th']) {
    rule(`Free First Shot: ${unit}, each round`, {
      actions: 2,
      units: { [unit]: 'center', z: zed('forest-0') },
      dice: [1, 1, 1, 1],
      script: [
        shoot(unit, 'z'),
        see({ actions: 1 }),
        refused(shoot(unit, 'z'), 'action.shoot'),
        endPhase(),
        shoot(unit, 'z'),
      ],
    });
  }
  rule('Hardy and Lucky: 5 prevents a Hit, 4 does not, and the higher saving die counts', {
    units: { [RUSTY]: { at: 'center', hits: 1 } },
    events: [{ eat: 2 }],
    dice: [5, 4, 4, 1],
    script: [endPhase('roll'), see({ [RUSTY]: { at: 'hospital' } })],
  });
  rule('Fierce: Strength 5 when reduced', {
    ...attacks(RUSTY, 5, [6, 6]),
    units: { [RUSTY]: { at: 'forest-1', hits: 1 }, z: zed('forest-2') },
    columns: ['Equal'],
  });
});

describe('Alyssa Darling', () => {
  rule('Assassin: 1 is a plain fight', {
    ...ending(attacks(ALYSSA, 3, [1, 6, 6], 'retreat'), { infection: 1 }),
    columns: ['Equal'],
  });
  rule('Assassin: on 2 she may fight', { ...attacks(ALYSSA, 3, [2, 6, 6]), columns: ['Equal'] });
  rule(
    'Assassin: or slip away toward town',
    ending(defends(ALYSSA, 3, [2], 'retreat'), { [ALYSSA]: { at: 'forest-0' }, z: { at: 'forest-1' }, infection: 0 }),
  );
  rule('Assassin: 3 gives 2 shifts, no Hits and no Infection, but she can lose', {
    ...ending(attacks(ALYSSA, 3, [3, 1, 1]), { [ALYSSA]: { hits: 0, at: 'forest-1' }, z: { hits: 1 }, infection: 0 }),
    columns: ['Players x2'],
  });
  rule('Zen: 1 Action a round, however many Keep cards, kept for the Action Phase', {
    level: 5,
    phase: 'prfn',
    infection: 4,
    units: { [ALYSSA]: 'center' },
    hand: ['bonfire', 'supply-drop'],
    script: [
      playCard('bonfire'),
      playCard('supply-drop'),
      endPhase(),
      move(ALYSSA, 'forest-0'),
      refused(move(ALYSSA, 'center'), 'action.pay'),
    ],
  });
});

describe('Doc Seaver', () => {
  const ward = { level: 3, supplies: 2, infection: 5 };
  rule('Doctor and First Aid, both from an office, on different patients', {
    ...ward,
    units: { [SEAVER]: 'office', a: hurt('hospital'), b: hurt('hospital') },
    script: [
      ability(SEAVER, 'doctor', 'a'),
      see({ supplies: 2 }),
      ability(SEAVER, 'first-aid', 'a'),
      see({ a: { hits: 1 }, b: { hits: 1 }, supplies: 1, infection: 3 }),
    ],
  });
  rule('from Town Center only First Aid works, on the beds and next door', {
    ...ward,
    units: { [SEAVER]: { at: 'center', hits: 1 }, a: hurt('hospital'), b: hurt('forest-0'), c: hurt('forest-1') },
    script: [refused(ability(SEAVER, 'doctor'), SEAVER), pause(ability(SEAVER, 'first-aid'))],
    offers: [SEAVER, 'a', 'b'],
  });
  rule('Extra Bed: a fourth patient while he is in an office, who may stay', {
    ...ward,
    actions: 4,
    units: {
      [SEAVER]: 'center',
      a: hurt('hospital'),
      b: hurt('hospital'),
      c: hurt('hospital'),
      d: hurt('center'),
      e: hurt('center'),
    },
    script: [
      refused(move('d', 'hospital')),
      move(SEAVER, 'office'),
      move('d', 'hospital'),
      refused(move('e', 'hospital')),
      move(SEAVER, 'center'),
      see({ d: { at: 'hospital' } }),
    ],
  });
});

describe('Professor Agee', () => {
  rule('Disease Expert: 2 Infection a Heal, from an office only', {
    level: 3,
    actions: 3,
    infection: 6,
    units: { [AGEE]: 'center', a: hurt('hospital'), b: hurt('hospital') },
    script: [heal('a'), see({ infection: 5 }), move(AGEE, 'office'), heal('b'), see({ infection: 3 })],
  });
  rule('Lead Researcher: +1 to her roll, and a fourth part', {
    level: 3,
    actions: 1,
    units: { [AGEE]: 'laboratory' },
    research: { deck: ['super-weapon-4'], parts: ['rifle', 'knuckles', 'zed-bait'] },
    dice: [2],
    script: [pause(research(AGEE))],
    offers: ['phosphor-rounds', 'gas-grenade'],
  });
  for (const [parts, infection] of [
    [[], 6],
    [['rifle'], 3],
  ]) {
    rule(`Decontamination: with ${parts.length} parts, order takes Infection from 5 to ${infection}`, {
      level: 3,
      infection: 5,
      units: { [AGEE]: 'center', [CARGO]: 'forest-3' },
      markers: { 'forest-3': ['chaos'] },
      research: { parts },
      script: [endPhase(), see({ infection })],
    });
  }
  rule('Risky Overtime: 3 Infection for 1 Event Action', {
    level: 3,
    units: { [AGEE]: 'center' },
    script: [
      ability(AGEE, 'risky-overtime'),
      see({ infection: 3, actions: 1 }),
      refused(ability(AGEE, 'risky-overtime')),
    ],
  });
});

describe('Special Agent Wright', () => {
  test('Inside Information: 1 Action shows the next Event card, which stays there', () => {
    const seen = (...script) =>
      playOut({ level: 3, actions: 1, units: { [WRIGHT]: 'center' }, events: ['mine-blast'], script }).state;
    const state = seen(ability(WRIGHT, 'inside-information'), see({ actions: 0 }));
    expect([viewOf(seen()).foreseen, viewOf(state).foreseen]).toEqual([[], [{ kind: 'event', id: 'mine-blast' }]]);
    expect(state.world.events[0]).toBe('mine-blast');
  });
  for (const [at, fate] of [
    ['office', 'hospital'],
    ['center', 'cemetery'],
  ]) {
    rule(`Triage: with her in the ${at}, a 3 means the ${fate}`, {
      level: 3,
      units: { [WRIGHT]: at, a: hurt('forest-4', 3) },
      events: [{ eat: 1 }],
      dice: [3],
      script: [endPhase('a', 'roll'), see({ a: { at: fate } })],
    });
  }
});

describe('Otto Hauser', () => {
  rule('Train: +2 Strength, once, and no longer Defiant', {
    level: 4,
    actions: 3,
    ammo: 1,
    units: {
      [HAUSER]: 'forest-3',
      a: civilians('forest-4', 2, 1, { defiant: true }),
      [BAUER]: 'forest-3',
      z: zed('forest-5'),
    },
    dice: [1, 1],
    columns: [4],
    script: [
      ability(HAUSER, 'train'),
      see({ a: { defiant: false }, actions: 2 }),
      refused(ability(HAUSER, 'train'), HAUSER),
      shoot('a', 'z'),
    ],
  });
  rule('Recruit: from Town Center, a Hit off ordinary Civilians outside the Hospital, once a round', {
    level: 4,
    actions: 4,
    ammo: 3,
    infection: 3,
    units: { [HAUSER]: 'forest-0', a: hurt('highway-5'), b: hurt('hospital'), [BAUER]: { at: 'center', hits: 1 } },
    script: [
      refused(ability(HAUSER, 'recruit'), HAUSER),
      move(HAUSER, 'center'),
      ability(HAUSER, 'recruit'),
      see({ a: { hits: 1 }, ammo: 2, actions: 2, infection: 3 }),
      refused(ability(HAUSER, 'recruit'), HAUSER),
    ],
  });
  rule('Scrounger: +1, to at most 6', {
    level: 4,
    actions: 2,
    units: { [HAUSER]: 'forest-3' },
    dice: [3, 6],
    script: [forage(HAUSER), see({ supplies: 1 }), forage(HAUSER), see({ supplies: 3 })],
  });
});

describe('Alan "Xeno" Jones', () => {
  const office = {
    level: 4,
    units: { [XENO]: 'office', a: hurt('hospital'), [SEAVER]: 'laboratory' },
    research: { deck: ['new-rations', 'lab-assistant'] },
  };
  rule('Own Agenda, and then no Test Subject', {
    ...office,
    script: [ability(XENO, 'own-agenda'), refused(ability(XENO, 'test-subject'), XENO), move(XENO, 'center')],
  });
  rule('Test Subject: a patient for a Research card, outside the limit, and then no Own Agenda', {
    ...office,
    actions: 1,
    dice: [5],
    script: [
      ability(XENO, 'test-subject', 'roll'),
      see({ a: { at: 'cemetery' }, 'research.current': 'new-rations' }),
      refused(ability(XENO, 'own-agenda'), XENO),
      research(SEAVER),
      see({ 'research.current': 'lab-assistant' }),
    ],
  });
  for (const unit of [XENO, ANGELS]) {
    rule(`${unit} shoots with Supplies`, {
      level: 4,
      actions: 2,
      supplies: 1,
      ammo: 1,
      units: { [unit]: 'center', z: zed('forest-0') },
      dice: [1, 1],
      script: [shoot(unit, 'z'), see({ supplies: 0, ammo: 1 }), refused(shoot(unit, 'z'), 'action.shoot')],
    });
  }
  rule('Relocate: into a room, and from there to an empty space, each for a Refugee Movement', {
    level: 4,
    phase: 'prfn',
    refugeeMoves: 2,
    units: { [XENO]: 'forest-6', z: zed('highway-2') },
    script: [
      ability(XENO, 'relocate', 'highway-1', 'laboratory'),
      see({ [XENO]: { at: 'laboratory' } }),
      ability(XENO, 'relocate', 'highway-2', 'highway-start', 'highway-6'),
      see({ [XENO]: { at: 'highway-6' } }),
      refused(ability(XENO, 'relocate')),
      endPhase(),
      ability(XENO, 'own-agenda'),
    ],
  });
});

describe('Wilson the Hermit', () => {
  test('Visions: the top Story card shows', () => {
    expect(
      viewOf(playOut({ level: 4, units: { [WILSON]: 'center' }, stories: ['decoy'], script: [] }).state).foreseen,
    ).toEqual([{ kind: 'story', id: 'decoy' }]);
  });
  rule('Lucky Charm: a comrade drops the worst die in Gunfire, Forage and a fight', {
    level: 4,
    actions: 2,
    ammo: 1,
    units: { [WILSON]: 'forest-3', a: civilians('forest-3'), z: zed('forest-4', 4, 2) },
    events: activating('forest'),
    dice: [6, 1, 6, 1, 6, 6, 1, 6],
    script: [
      shoot('a', 'z'),
      see({ z: { hits: 3 } }),
      forage('a'),
      see({ supplies: 2 }),
      endPhase('a'),
      see({ z: { at: 'gone' }, a: { hits: 0 } }),
    ],
  });
  rule('Lucky Charm: against Hits and in a saving roll', {
    level: 4,
    units: { [WILSON]: 'forest-3', [HUNT]: { at: 'forest-3', hits: 1 } },
    events: [{ eat: 2 }],
    dice: [1, 4, 3, 3, 4, 1],
    script: [endPhase(HUNT, HUNT, 'roll'), see({ [HUNT]: { at: 'hospital' } })],
  });
  rule('Lucky Charm: not in Town Center, nor for himself', {
    level: 4,
    actions: 3,
    units: { [WILSON]: 'center', a: civilians('center') },
    dice: [1, 1, 2],
    script: [forage('a'), move(WILSON, 'forest-0'), forage(WILSON), see({ supplies: 0 })],
  });
  rule('Shortcuts: one step to a neighbouring track in each move', {
    level: 4,
    actions: 3,
    units: { [WILSON]: 'forest-6' },
    script: [
      refused(move(WILSON, 'highway-6')),
      refused(move(WILSON, 'mountain-2')),
      move(WILSON, 'mountain-3'),
      move(WILSON, 'highway-6'),
      move(WILSON, 'tunnel-6'),
    ],
  });
  rule('Shortcuts: others take them from his space only', {
    level: 4,
    actions: 2,
    units: { [WILSON]: 'forest-5', a: civilians('forest-6'), b: civilians('mountain-5') },
    script: [refused(move('b', 'forest-5')), refused(move('a', 'suburbs-6')), move('a', 'suburbs-5')],
  });
  rule('Shortcuts: he guides others out of the Catacombs', {
    level: 4,
    actions: 1,
    units: { [WILSON]: 'tunnel-3', a: civilians('tunnel-3') },
    script: [move('a', 'tunnel-2'), see({ a: { at: 'tunnel-2' } })],
  });
});

describe('Horatio', () => {
  rule('Immune: no Infection, even from Oozers', {
    level: 4,
    actions: 1,
    units: { horatio: 'forest-1', oozers: 'forest-2' },
    dice: [6, 6],
    script: [move('horatio', 'forest-2'), see({ infection: 0, oozers: { hits: 2 } })],
  });
  rule('Acts in Chaos, but stops there and restores no order', {
    level: 4,
    actions: 2,
    units: { horatio: 'forest-2' },
    markers: { 'forest-3': ['chaos'] },
    dice: [4],
    script: [
      refused(move('horatio', 'forest-4')),
      move('horatio', 'forest-3'),
      forage('horatio'),
      endPhase(),
      see({ supplies: 1, 'markers.forest-3': ['chaos'] }),
    ],
  });
});
