import { describe, expect, test } from 'vitest';
import {
  activating,
  answer,
  CARGO,
  civilians,
  drive,
  EXPRESS,
  endPhase,
  forage,
  GUARD,
  give,
  HUNT,
  heal,
  JOHNSON,
  MAYOR,
  move,
  pause,
  playOut,
  RUSTY,
  refugees,
  refused,
  reveal,
  rule,
  see,
  shoot,
  turn,
  useRumor,
  zed,
} from '../steps';

describe('darpa-battlesuit', () => {
  const wornBy = (unit) => ({ level: 3, rumors: { 'darpa-battlesuit': `held:${unit}` } });
  rule('2 more Hits where the table gives none, and the holder still retreats', {
    ...wornBy('a'),
    actions: 1,
    units: { a: civilians('forest-1'), z: zed('forest-2', 4, 2) },
    dice: [1, 2, 3, 4, 6],
    script: [move('a', 'forest-2'), see({ z: { hits: 2, at: 'forest-2' }, a: { hits: 1, at: 'forest-1' } })],
  });
  rule('when defending, and against Looters', {
    ...wornBy('a'),
    units: { a: civilians('forest-1'), looters: 'forest-2' },
    dice: [6, 6],
    script: [endPhase(), see({ looters: { hits: 4 } })],
  });
  rule('not in Gunfire, and not for a comrade', {
    ...wornBy('a'),
    actions: 2,
    ammo: 1,
    units: { a: civilians('forest-1'), b: civilians('forest-1'), z: zed('forest-2', 4, 2) },
    dice: [1, 1, 2, 3],
    script: [shoot('a', 'z'), move('b', 'forest-2'), see({ z: { hits: 1 }, b: { hits: 2 } })],
  });
  for (const [unit, dice, hits] of [
    [HUNT, [4, 1], 0],
    [HUNT, [1, 4], 0],
    [HUNT, [3, 3], 1],
    [RUSTY, [5, 1], 0],
    [RUSTY, [1, 4], 0],
    [RUSTY, [4, 3], 1],
  ]) {
    rule(`${unit} rolls a die for each protection: ${dice} leaves ${hits}`, {
      ...wornBy(unit),
      units: { [unit]: 'center' },
      events: [{ eat: 1 }],
      dice,
      script: [endPhase(), see({ [unit]: { hits } })],
    });
  }
  rule("not for a comrade who defends the holder's space", {
    ...wornBy('a'),
    units: { a: civilians('forest-1'), b: civilians('forest-1'), z: zed('forest-2', 4, 2) },
    events: activating('forest'),
    dice: [3, 4],
    script: [endPhase('b'), see({ z: { hits: 2 }, b: { hits: 2 } })],
  });
  rule('Iron Zeds roll against the extra Hits', {
    ...wornBy(GUARD),
    actions: 1,
    units: { [GUARD]: 'forest-1', 'iron-zeds': 'forest-2' },
    dice: [6, 6, 1, 2, 3, 4, 5],
    script: [move(GUARD, 'forest-2'), see({ 'iron-zeds': { hits: 2 } })],
  });
});

describe('pulsing-green-crystal', () => {
  const id = 'pulsing-green-crystal';
  const held = { rumors: { [id]: 'held:a' }, units: { a: civilians('center'), b: civilians('center') } };
  rule('1 Action for the holder alone', {
    ...held,
    script: [
      useRumor(id),
      see({ actions: 0 }),
      refused(move('b', 'forest-0'), 'action.pay'),
      move('a', 'forest-0'),
      refused(move('a', 'center'), 'action.pay'),
    ],
  });
  rule('a new holder does not renew it, a new round does', {
    ...held,
    script: [useRumor(id), give(id, 'b'), refused(useRumor(id), id), endPhase(), useRumor(id)],
  });
  rule('only in the Action Phase', { ...held, phase: 'prfn', script: [refused(useRumor(id), id)] });
});

describe('mystic-amulet', () => {
  const held = { rumors: { 'mystic-amulet': 'held:a' } };
  const pair = { a: civilians('center'), b: civilians('forest-3') };
  rule("another unit's die, once a round, and declining keeps the use", {
    ...held,
    actions: 3,
    units: pair,
    dice: [1, 1, 1, 1],
    script: [
      forage('b'),
      see({ supplies: 0 }),
      forage('b', 'die-1'),
      see({ supplies: 1 }),
      forage('b', 'die-1'),
      see({ supplies: 1 }),
      endPhase(),
      forage('b', 'die-1'),
      see({ supplies: 2 }),
    ],
  });
  rule('one die of two, to exactly 5', {
    ...held,
    infection: 12,
    units: pair,
    events: [{ outbreak: true }],
    stories: [{ track: 'highway' }],
    dice: [1, 1, 2, 6],
    script: [pause(endPhase()), answer('pass', 'die-2'), see({ infection: 5 })],
  });
  rule('it can head off an Outbreak', {
    ...held,
    infection: 6,
    units: pair,
    events: [{ outbreak: true }],
    dice: [1, 2],
    script: [endPhase('die-1'), see({ infection: 6, 'zeds.highway-5': 0 })],
  });
  rule("it works on its holder's saving roll", {
    ...held,
    units: { a: civilians('center', 4, 2, { hits: 3 }) },
    events: [{ eat: 1 }],
    dice: [1],
    script: [endPhase('roll', 'die-1'), see({ a: { at: 'hospital' } })],
  });
  rule('it comes after a reroll', {
    ...held,
    actions: 1,
    units: { a: civilians('center'), [HUNT]: 'forest-1', z: zed('forest-2', 2, 1) },
    dice: [1, 1, 6, 1],
    script: [move(HUNT, 'forest-2', 'reroll', 'die-2'), see({ z: { hits: 3 }, [HUNT]: { hits: 0 } })],
  });
  test('a 6 is worth turning when it gives the Siren its doubles', () => {
    const { state } = playOut({
      actions: 1,
      rumors: { 'mystic-amulet': 'held:a', 'zeds-siren': 'held:a' },
      units: { a: civilians('forest-1'), z: zed('forest-2') },
      dice: [5, 6],
      script: [pause(useRumor('zeds-siren'))],
    });
    expect(state.decision.routine.improvable).toBe(true);
  });
});

describe('zeds-siren', () => {
  const id = 'zeds-siren';
  const facing = (units, more = {}) => ({
    actions: 2,
    rumors: { [id]: 'held:a' },
    units: { a: civilians('forest-1'), ...units },
    ...more,
  });
  rule('one short does nothing, an equal total drives it back, each for 1 Action', {
    ...facing({ z: zed('forest-2', 6, 3) }),
    dice: [2, 3, 2, 4],
    script: [
      useRumor(id),
      see({ z: { at: 'forest-2' }, actions: 1 }),
      useRumor(id),
      see({ z: { at: 'forest-3', hits: 0 }, actions: 0, infection: 0 }),
    ],
  });
  rule("the holder's own Action pays for it", {
    ...facing({ z: zed('forest-2') }, { actions: 0, rumors: { [id]: 'held:a', 'pulsing-green-crystal': 'held:a' } }),
    dice: [1, 1],
    script: [useRumor('pulsing-green-crystal'), useRumor(id), see({ z: { at: 'gone' } })],
  });
  rule('it takes an Action', { ...facing({ z: zed('forest-2') }, { actions: 0 }), script: [refused(useRumor(id))] });
  rule('the lowest doubles kill Iron Zeds, with no roll of theirs', {
    ...facing({ 'iron-zeds': 'forest-2' }),
    dice: [1, 1],
    script: [useRumor(id), see({ 'iron-zeds': { at: 'gone' } })],
  });
  rule('a killed Spreader still rolls', {
    ...facing({ 'infected-vermin': 'forest-2' }),
    dice: [2, 2, 3],
    script: [useRumor(id), see({ 'infected-vermin': { at: 'forest-start' } })],
  });
  rule('one Zed of a mob, at its current Strength', {
    ...facing({ y: zed('forest-2'), z: zed('forest-2', 9, 4, { hits: 3 }) }),
    dice: [1, 3],
    script: [useRumor(id, 'z'), see({ z: { at: 'forest-3' }, y: { at: 'forest-2' } })],
  });
  rule('a Start space, a distant Zed and Looters are out of reach', {
    ...facing({ a: civilians('forest-6'), z: zed('forest-start'), y: zed('forest-4'), looters: 'forest-5' }),
    script: [refused(useRumor(id), id)],
  });
  rule('Town Center reaches every #0', {
    ...facing({ a: civilians('center'), y: zed('forest-0'), z: zed('suburbs-0') }),
    script: [pause(useRumor(id))],
    offers: ['y', 'z'],
  });
  rule('a Zed on the town side retreats into the holder, and attacks', {
    ...facing({ z: zed('forest-0', 4, 2) }),
    dice: [5, 6, 6, 6],
    script: [useRumor(id)],
    columns: ['Equal'],
  });
  rule('not from Chaos', {
    ...facing({ z: zed('forest-2') }),
    markers: { 'forest-1': ['chaos'] },
    script: [refused(useRumor(id), 'action.chaos')],
  });
  rule('it frees a pinned train unharmed', {
    ...facing({ z: zed('forest-2'), [CARGO]: 'forest-2' }),
    dice: [5, 6],
    script: [useRumor(id), turn(CARGO), see({ [CARGO]: { side: 'arrival' } })],
  });
});

const found = (id, space, level = 2) => ({
  level,
  actions: 1,
  rumors: { [id]: `hidden:${space}` },
  units: { [HUNT]: space },
});
const spaces = (numbers) =>
  Object.entries(numbers).flatMap(([track, list]) => list.map((number) => `${track}-${number}`));

describe('ancient-cemetery', () => {
  const site = { rumors: { 'ancient-cemetery': 'placed:forest-2' } };
  rule('it goes on any unnamed space but a Start space', {
    ...found('ancient-cemetery', 'forest-3', 4),
    script: [pause(reveal(HUNT))],
    offers: spaces({
      forest: [1, 2, 5, 6],
      mountain: [1, 3, 6],
      highway: [1, 2, 4, 6],
      suburbs: [2, 6],
      tunnel: [1, 3, 5, 6],
    }),
  });
  rule("Tall-Mart's space is no longer unnamed", {
    ...found('ancient-cemetery', 'forest-3'),
    rumors: { 'ancient-cemetery': 'hidden:forest-3', 'tall-mart': 'placed:forest-1' },
    script: [reveal(HUNT, 'forest-1', 'forest-2'), see({ 'rumors.ancient-cemetery': 'placed:forest-2' })],
  });
  rule('each Zed that leaves takes 2 Hits, none on entering, and it stays for the next', {
    ...site,
    units: { x: zed('forest-2'), y: zed('forest-2'), z: zed('forest-3') },
    events: [...activating('forest'), ...activating('forest')],
    script: [
      endPhase(),
      see({ x: { hits: 2 }, y: { hits: 2 }, z: { hits: 0 } }),
      endPhase(),
      see({ x: { hits: 2 }, z: { hits: 2 }, 'rumors.ancient-cemetery': 'placed:forest-2' }),
    ],
  });
  rule('retreating is leaving', {
    ...site,
    actions: 1,
    units: { a: civilians('forest-1'), z: zed('forest-2') },
    dice: [6, 6],
    script: [move('a', 'forest-2'), see({ z: { hits: 4, at: 'forest-3' } })],
  });
  rule('the Hits come before the fight on the next space', {
    ...site,
    units: { a: civilians('forest-1'), z: zed('forest-2', 8, 4, { hits: 1 }) },
    events: activating('forest'),
    dice: [6, 6],
    script: [endPhase()],
    columns: ['Equal'],
  });
  rule('a Zed that dies of them devours nobody', {
    ...site,
    units: { r: refugees('forest-1'), z: zed('forest-2', 5, 3, { hits: 4 }) },
    events: activating('forest'),
    script: [endPhase(), see({ r: { at: 'forest-1' }, z: { at: 'gone' } })],
  });
  rule('Looters and fighters leave unhurt', {
    ...site,
    actions: 1,
    units: { a: civilians('forest-2'), looters: 'forest-3' },
    script: [
      move('a', 'forest-0'),
      endPhase(),
      endPhase(),
      see({ a: { hits: 0 }, looters: { at: 'forest-1', hits: 0 } }),
    ],
  });
});

describe('weapons-control-office', () => {
  const office = { rumors: { 'weapons-control-office': 'placed:center' } };
  rule('it goes in Town Center', {
    ...found('weapons-control-office', 'forest-2'),
    script: [reveal(HUNT), see({ 'rumors.weapons-control-office': 'placed:center' })],
  });
  for (const [at, die, ammo, supplies] of [
    ['center', 1, 1, 0],
    ['highway-0', 2, 1, 0],
    ['highway-0', 3, 0, 0],
    ['center', 4, 0, 1],
    ['forest-4', 1, 0, 0],
    ['mountain-4', 2, 0, 0],
  ]) {
    rule(`a ${die} at ${at} finds ${ammo} Ammo`, {
      ...office,
      actions: 1,
      units: { a: civilians(at) },
      dice: [die],
      script: [forage('a'), see({ ammo, supplies })],
    });
  }
  rule("the Mayor's +1 counts first", {
    ...office,
    actions: 2,
    units: { [MAYOR]: 'center' },
    dice: [2, 1],
    script: [forage(MAYOR), see({ ammo: 0 }), forage(MAYOR), see({ ammo: 1 })],
  });
  rule('a forager may keep the low die, and doubles double it', {
    ...office,
    actions: 2,
    units: { [JOHNSON]: 'center' },
    dice: [1, 4, 2, 2],
    script: [forage(JOHNSON, 'ammo'), forage(JOHNSON), see({ ammo: 3, supplies: 0 })],
  });
});

describe('secret-air-force-base', () => {
  const base = { rumors: { 'secret-air-force-base': 'placed:forest-1' } };
  const hurt = civilians('highway-4', 4, 2, { hits: 2 });
  rule('it goes on any #1 space', {
    ...found('secret-air-force-base', 'forest-3', 4),
    script: [pause(reveal(HUNT))],
    offers: ['forest-1', 'mountain-1', 'highway-1', 'suburbs-1', 'tunnel-1'],
  });
  rule('Refugees do not hold it', {
    ...base,
    units: { r: refugees('forest-1'), a: civilians('forest-0') },
    script: [endPhase(), see({ round: 2 })],
  });
  rule('a train holds it: unspent Actions are lost, and 1 is gained once a round', {
    ...base,
    actions: 3,
    units: { [CARGO]: 'forest-1' },
    script: [
      endPhase('action'),
      see({ round: 1, phase: 'action', actions: 1 }),
      turn(CARGO),
      endPhase('action'),
      see({ round: 2, actions: 1 }),
      endPhase('action'),
      see({ round: 2, actions: 1 }),
    ],
  });
  rule('the Action cannot be saved', {
    ...base,
    units: { [CARGO]: 'forest-1' },
    script: [endPhase('action'), endPhase(), see({ round: 2, actions: 1 })],
  });
  rule('it gives nothing when another phase ends', {
    ...base,
    phase: 'prfn',
    units: { [CARGO]: 'forest-1', a: hurt },
    script: [endPhase('heal'), see({ phase: 'action', actions: 0, a: { hits: 2 } })],
  });
  rule('the Heal reaches anywhere, lowers Infection, and is all that it gives', {
    ...base,
    infection: 3,
    units: { [CARGO]: 'forest-1', a: hurt },
    script: [endPhase('heal'), see({ a: { hits: 1 }, infection: 2, round: 2 })],
  });
  rule('the Heal is a Heal Action: not for a unit healed this round, but for Refugees in a coma', {
    ...base,
    actions: 1,
    units: { [CARGO]: 'forest-1', a: { ...hurt, at: 'hospital' }, r: refugees('hospital', { coma: true }) },
    script: [heal('a'), endPhase('heal', 'a'), see({ a: { hits: 1 }, r: { coma: false } })],
  });
  rule('at Level II there is no Research, and Zeds are not healed', {
    ...base,
    supplies: 5,
    units: { [CARGO]: 'forest-1', a: hurt, b: hurt, z: zed('forest-5', 5, 3, { hits: 1 }) },
    script: [pause(endPhase('research', 'heal'))],
    offers: ['a', 'b'],
  });
  const lab = {
    ...base,
    level: 3,
    units: { [CARGO]: 'forest-1' },
    research: { current: 'stalled-research', deck: ['lab-assistant'] },
  };
  rule("Research needs no Scientist, but the roll and the card's Supplies", {
    ...lab,
    supplies: 2,
    dice: [3, 4],
    script: [
      endPhase('research'),
      see({ supplies: 1, 'research.current': 'stalled-research' }),
      endPhase('research'),
      see({ supplies: 0, 'research.current': 'lab-assistant' }),
    ],
  });
  rule('without those Supplies it is not offered', {
    ...lab,
    script: [endPhase('research', 'action'), see({ round: 1, actions: 1 })],
  });
  rule("it comes after the Event card's own ending, which happens once", {
    ...base,
    units: { a: civilians('forest-0'), [EXPRESS]: 'mountain-2' },
    events: ['campground-ammo'],
    dice: [6],
    script: [
      endPhase(),
      move('a', 'forest-1'),
      endPhase('action'),
      see({ round: 2, ammo: 2 }),
      endPhase(),
      see({ round: 3, ammo: 2 }),
    ],
  });
});

describe('tall-mart', () => {
  const at = (space) => ({ rumors: { 'tall-mart': `placed:${space}` } });
  rule('it goes here or next door', {
    ...found('tall-mart', 'forest-0'),
    script: [pause(reveal(HUNT))],
    offers: ['center', 'forest-0', 'forest-1'],
  });
  rule('never on a Start space', {
    ...found('tall-mart', 'forest-6'),
    script: [pause(reveal(HUNT))],
    offers: ['forest-5', 'forest-6'],
  });
  rule('a train collects 2 Supplies or 1 Ammo each round, and nothing once it has left', {
    ...at('forest-1'),
    units: { [CARGO]: 'forest-1', r: refugees('forest-1') },
    script: [
      endPhase('supplies'),
      see({ supplies: 2, ammo: 0 }),
      endPhase('ammo'),
      see({ supplies: 2, ammo: 1 }),
      drive(CARGO, 'forest-2'),
      endPhase('ammo'),
      see({ ammo: 1 }),
    ],
  });
  rule('it pays in a BRAINS! round', {
    ...at('forest-1'),
    units: { [CARGO]: 'forest-1' },
    events: ['brains-1'],
    script: [endPhase('ammo', 'ammo'), see({ round: 3, ammo: 2 })],
  });
  rule('its space can be Foraged, and gives a Terrain shift', {
    ...at('forest-1'),
    actions: 1,
    units: { a: civilians('forest-1'), z: zed('forest-2', 4, 2) },
    events: activating('forest'),
    dice: [6, 6, 6],
    script: [forage('a'), see({ ammo: 1 }), endPhase('supplies')],
    columns: ['Players ahead'],
  });
  rule('Zeds who take it bring Chaos, and it stays', {
    ...at('forest-1'),
    units: { z: zed('forest-2'), y: zed('forest-3') },
    events: activating('forest'),
    script: [
      endPhase(),
      see({ 'markers.forest-1': ['chaos'], 'markers.forest-2': [], 'rumors.tall-mart': 'placed:forest-1' }),
    ],
  });
  rule('a named space keeps what it had', {
    ...at('forest-3'),
    actions: 1,
    units: { a: civilians('forest-3') },
    dice: [6],
    script: [forage('a'), see({ supplies: 2 })],
  });
});
