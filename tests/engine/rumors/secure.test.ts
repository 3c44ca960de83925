import { describe, expect, test } from 'vitest';
import {
  ALYSSA,
  allFire,
  answer,
  BAUER,
  CARGO,
  civilians,
  endPhase,
  GUARD,
  HUNT,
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
  reveal,
  rule,
  SANTANA,
  SCHMIDT,
  SEAVER,
  see,
  shoot,
  useRumor,
  villagers,
  zed,
} from '../steps';

const inHand = (id) => ({ rumors: { [id]: 'hand' } });
const STORE = 'giant-hardware-store';
const CABINET = 'police-gun-cabinet';

describe('rumor.secure', () => {
  rule('it is revealed into the hand, played for no Action, and gone', {
    actions: 2,
    rumors: { [STORE]: 'hidden:forest-2' },
    units: { [HUNT]: 'forest-2' },
    script: [
      refused(useRumor(STORE), 'rumor.secure'),
      reveal(HUNT),
      see({ [`rumors.${STORE}`]: 'hand', supplies: 0 }),
      useRumor(STORE),
      see({ [`rumors.${STORE}`]: 'box', supplies: 7, actions: 1 }),
      refused(useRumor(STORE), 'rumor.secure'),
    ],
  });
  for (const id of [
    'marteuse-diary',
    'help-arrives',
    'rumors-of-our-downfall',
    'red-telephone',
    'final-thesis',
    'code-black',
  ]) {
    rule(`${id} waits for the Action Phase`, {
      ...inHand(id),
      phase: 'prfn',
      units: { giants: 'forest-6', [HUNT]: 'cemetery' },
      storyDiscard: ['adrenaline'],
      script: [refused(useRumor(id), 'rumor.secure'), endPhase(), pause(useRumor(id))],
    });
  }
  for (const id of ['marteuse-diary', 'rumors-of-our-downfall', 'final-thesis', STORE, CABINET]) {
    rule(`${id} is refused when it would do nothing`, {
      ...inHand(id),
      supplies: 20,
      ammo: 20,
      units: { r: refugees('cemetery'), z: zed('forest-2') },
      storyDiscard: ['lake-zeds'],
      script: [refused(useRumor(id), 'rumor.secure')],
    });
  }
  rule("it is a Keep card to Alyssa's Zen", {
    ...inHand(CABINET),
    level: 3,
    units: { [ALYSSA]: 'center' },
    script: [useRumor(CABINET), move(ALYSSA, 'forest-0'), see({ [ALYSSA]: { at: 'forest-0' } })],
  });
});

describe('giant-hardware-store and police-gun-cabinet', () => {
  const both = { rumors: { [STORE]: 'hand', [CABINET]: 'hand' } };
  rule('7 Supplies and 5 Ammo, in the PRFN phase too', {
    ...both,
    phase: 'prfn',
    script: [useRumor(STORE), see({ supplies: 7, ammo: 0 }), useRumor(CABINET), see({ supplies: 7, ammo: 5 })],
  });
  rule('up to 20', {
    ...both,
    supplies: 19,
    ammo: 19,
    script: [useRumor(STORE), useRumor(CABINET), see({ supplies: 20, ammo: 20 })],
  });
  rule('in the middle of a fight, which goes on', {
    rumors: { [CABINET]: 'hand', 'code-black': 'hand' },
    actions: 1,
    units: { [HUNT]: 'forest-1', z: zed('forest-2') },
    dice: [6, 6],
    script: [
      pause(move(HUNT, 'forest-2')),
      refused(useRumor('code-black')),
      pause(useRumor(CABINET)),
      see({ ammo: 5, z: { hits: 0 } }),
      answer('pass'),
      see({ ammo: 5, z: { hits: 3 } }),
    ],
  });
  const hungry = { ...both, units: { a: civilians('center') }, events: [{ eat: 2 }] };
  rule('only the Store is offered against hunger', {
    ...hungry,
    supplies: 1,
    script: [pause(endPhase())],
    offers: [STORE, 'pass'],
  });
  rule('played, it feeds everyone', {
    ...hungry,
    supplies: 1,
    script: [endPhase(STORE), see({ supplies: 6, a: { hits: 0 } })],
  });
  rule('declined, it stays in the hand', {
    ...hungry,
    supplies: 1,
    script: [endPhase(), see({ a: { hits: 1 }, [`rumors.${STORE}`]: 'hand' })],
  });
  rule('it is not offered when there is enough', {
    ...hungry,
    supplies: 2,
    script: [endPhase(STORE), see({ supplies: 0, [`rumors.${STORE}`]: 'hand' })],
  });
});

describe('marteuse-diary', () => {
  const id = 'marteuse-diary';
  test('the chosen Super-Zed goes back to the bag, from where it can return', () => {
    const { state } = playOut({
      ...inHand(id),
      units: { giants: 'forest-2', leapers: 'forest-start', z: zed('forest-3'), 'infected-vermin': 'forest-4' },
      script: [useRumor(id, 'z', 'infected-vermin', 'leapers'), see({ leapers: { at: 'gone' }, superZeds: 1 })],
    });
    expect(state.world.superZedBag).toContain('leapers');
    expect(state.world.superZedBag).not.toContain('giants');
  });
  const lab = { ...inHand(id), level: 3, research: { current: 'lab-assistant', deck: ['small-discovery'] } };
  rule('a card left out of the game becomes current and takes effect', {
    ...lab,
    units: { giants: 'forest-2' },
    script: [
      useRumor(id, 'lab-assistant', 'small-discovery', 'new-rations'),
      see({ superZeds: 0, 'research.current': 'new-rations', supplies: 2 }),
    ],
  });
  rule('with no Super-Zed it still gives the card, and the round keeps its Research success', {
    ...lab,
    actions: 1,
    units: { [SEAVER]: 'laboratory' },
    dice: [5],
    script: [
      useRumor(id, 'new-rations'),
      research(SEAVER),
      see({ supplies: 2, 'research.current': 'small-discovery' }),
    ],
  });
});

describe('help-arrives', () => {
  const id = 'help-arrives';
  rule('it offers the Heroes and heroic Civilians of this level that are neither in play nor dead', {
    ...inHand(id),
    units: { [HUNT]: 'center', [MAYOR]: 'cemetery', [BAUER]: { at: 'hospital', coma: true } },
    script: [pause(useRumor(id))],
    offers: [
      PIAZZA,
      SCHMIDT,
      JOHNSON,
      KINGMAN,
      'pickles',
      SANTANA,
      RUSTY,
      'farmingdale-furies',
      'salvation-troops',
      'veterans-12th',
      'volunteer-firefighters',
      'riot-police',
    ],
  });
  rule('Town Center or any Start space with room', {
    ...inHand(id),
    level: 4,
    units: { a: civilians('forest-start'), b: civilians('forest-start') },
    script: [pause(useRumor(id, HUNT))],
    offers: ['center', 'mountain-start', 'highway-start', 'suburbs-start', 'tunnel-start'],
  });
  rule('the newcomer brings his stores, and stands among Zeds on a Start space without a fight', {
    ...inHand(id),
    actions: 1,
    units: { z: zed('forest-start') },
    script: [
      useRumor(id, JOHNSON, 'forest-start'),
      see({ [JOHNSON]: { at: 'forest-start', hits: 0 }, supplies: 2, ammo: 3 }),
      move(JOHNSON, 'forest-3'),
    ],
  });
});

describe('rumors-of-our-downfall', () => {
  const id = 'rumors-of-our-downfall';
  const dead = {
    ...inHand(id),
    units: { [JOHNSON]: 'cemetery', [GUARD]: 'cemetery', a: civilians('cemetery'), r: refugees('cemetery') },
  };
  rule('two return just reduced, with no second on-entry gift', {
    ...dead,
    script: [
      useRumor(id, 'r', JOHNSON, GUARD, 'a'),
      see({
        [JOHNSON]: { at: 'center', hits: 1 },
        [GUARD]: { at: 'center', hits: 3 },
        a: { at: 'cemetery' },
        r: { at: 'cemetery' },
        ammo: 0,
      }),
    ],
  });
  rule('one may be enough', {
    ...dead,
    script: [useRumor(id, 'a'), see({ a: { at: 'center', hits: 2 }, [JOHNSON]: { at: 'cemetery' } })],
  });
});

describe('red-telephone', () => {
  const id = 'red-telephone';
  const chaos = (amount) => ({ 'highway-3': Array(amount).fill('chaos') });
  rule('the target is any above-ground space but a Start space or Town Center', {
    ...inHand(id),
    level: 4,
    script: [pause(useRumor(id))],
    offers: ['forest', 'mountain', 'highway', 'suburbs'].flatMap((track) =>
      [0, 1, 2, 3, 4, 5, 6].map((number) => `${track}-${number}`),
    ),
  });
  for (const [first, offers] of [
    ['forest-0', ['forest-1']],
    ['forest-6', ['forest-5']],
    ['forest-3', ['forest-2', 'forest-4']],
  ]) {
    rule(`beside ${first} it may also burn ${offers}`, {
      ...inHand(id),
      script: [pause(useRumor(id, first))],
      offers: [...offers, 'pass'],
    });
  }
  rule('everything dies, Tenacious or not; Chaos on both, and No Entry on the first for the round', {
    ...inHand(id),
    dice: [4, 3],
    units: {
      [HUNT]: 'forest-4',
      v: villagers('forest-4'),
      r: refugees('forest-4'),
      [CARGO]: 'forest-4',
      'iron-zeds': 'forest-5',
      z: zed('forest-5'),
      y: zed('forest-6'),
    },
    script: [
      useRumor(id, 'forest-4', 'forest-5', 'roll', 'roll'),
      see({
        [HUNT]: { at: 'hospital', coma: true },
        r: { at: 'cemetery' },
        v: { at: 'gone' },
        [CARGO]: { at: 'gone' },
        'zeds.forest-5': 0,
        y: { at: 'forest-6' },
        infection: 1,
      }),
      see({ 'markers.forest-4': ['chaos', 'no-entry'], 'markers.forest-5': ['chaos'], chaosPool: 8 }),
      endPhase(),
      see({ 'markers.forest-4': ['chaos'] }),
    ],
  });
  for (const holder of ['a', 'b']) {
    rule(`nobody in the fire inherits an item from ${holder}, whoever falls first`, {
      rumors: { [id]: 'hand', 'zeds-siren': `held:${holder}` },
      units: { a: civilians('forest-2'), b: civilians('forest-2') },
      dice: [6],
      script: [
        useRumor(id, 'forest-2', 'pass', ...['a', 'b'].map((unit) => (unit === holder ? 'cemetery' : 'roll'))),
        see({ [holder]: { at: 'cemetery' }, 'rumors.zeds-siren': 'box' }),
      ],
    });
  }
  rule('Looters die, and a Spreader makes its roll', {
    ...inHand(id),
    units: { looters: 'forest-1', 'infected-vermin': 'forest-2' },
    dice: [1],
    script: [
      useRumor(id, 'forest-1', 'forest-2'),
      see({ looters: { at: 'gone' }, 'infected-vermin': { at: 'forest-start' } }),
    ],
  });
  rule('markers and rumors stay, and Chaos adds up', {
    rumors: { [id]: 'hand', 'tall-mart': 'placed:forest-3', 'zeds-siren': 'hidden:forest-3' },
    markers: { 'forest-3': ['barricade', 'chaos'] },
    script: [
      useRumor(id, 'forest-3'),
      see({
        'markers.forest-3': ['barricade', 'chaos', 'chaos', 'no-entry'],
        'rumors.tall-mart': 'placed:forest-3',
        'rumors.zeds-siren': 'hidden:forest-3',
      }),
    ],
  });
  rule('Refugees whom Pickles hid from Zeds burn, and are not devoured', {
    ...inHand(id),
    units: { pickles: 'forest-2', r: refugees('forest-2'), z: zed('forest-2') },
    script: [useRumor(id, 'forest-2', 'cemetery', 'cemetery'), see({ infection: 0 })],
  });
  rule('the last Chaos marker burns one space only', {
    ...inHand(id),
    markers: chaos(9),
    script: [useRumor(id, 'forest-1', 'forest-2'), see({ 'markers.forest-2': [], chaosPool: 0, outcome: 'playing' })],
  });
  rule('an empty pool forbids the strike', { ...inHand(id), markers: chaos(10), script: [refused(useRumor(id))] });
});

describe('final-thesis', () => {
  const id = 'final-thesis';
  const pile = { ...inHand(id), storyDiscard: ['adrenaline', 'lake-zeds', 'bulldozer', 'decoy', 'last-stand'] };
  rule('3 Keep cards come back, and can be played again', {
    ...pile,
    script: [
      useRumor(id, 'lake-zeds', 'decoy', 'adrenaline', 'bulldozer', 'last-stand'),
      see({ hand: ['adrenaline', 'bulldozer', 'decoy'] }),
      playCard('adrenaline'),
      see({ actions: 2 }),
    ],
  });
  rule('fewer may be taken, and none twice', {
    ...pile,
    script: [useRumor(id, 'decoy', 'decoy'), see({ hand: ['decoy'] })],
  });
});

describe('code-black', () => {
  const id = 'code-black';
  const firing = (units) => ({
    ...inHand(id),
    level: 4,
    actions: 4,
    units: { a: civilians('center', 2, 1), giants: 'forest-0', ...units },
  });
  rule('2 Ammo and 1 Supply a play, twice, also in one round', {
    ...inHand(id),
    script: [
      useRumor(id),
      see({ ammo: 2, supplies: 1, [`rumors.${id}`]: 'hand' }),
      useRumor(id),
      see({ ammo: 4, supplies: 2, [`rumors.${id}`]: 'box' }),
      refused(useRumor(id)),
    ],
  });
  rule("one combined shot a play, at the shooter's own cost; a plain shot does not use it up", {
    ...firing({ b: civilians('center', 3, 1), c: civilians('mountain-0') }),
    dice: [1, 1, 1, 1],
    columns: [2, 5],
    script: [
      refused(allFire('a', 'giants'), id),
      useRumor(id),
      shoot('a', 'giants'),
      allFire('a', 'giants'),
      see({ ammo: 0, actions: 2 }),
      refused(allFire('a', 'giants'), id),
    ],
  });
  rule('two plays give two shots', {
    ...firing({ b: civilians('center', 3, 1) }),
    dice: [1, 1, 1, 1],
    columns: [5, 5],
    script: [useRumor(id), useRumor(id), allFire('a', 'giants'), allFire('b', 'giants')],
  });
  rule('the shot does not keep until the next round', {
    ...firing({ b: civilians('center') }),
    script: [useRumor(id), endPhase(), refused(allFire('a', 'giants'), id)],
  });
  rule('helpers add their Gunfire Strength, and those without a gun nothing', {
    ...firing({ [SANTANA]: 'center', 'farmingdale-furies': 'center', pickles: 'center', [CARGO]: 'center' }),
    dice: [1, 1],
    columns: [5],
    script: [useRumor(id), allFire('a', 'giants')],
  });
  rule('a helper must have the range', {
    ...firing({ [PIAZZA]: 'center', giants: 'forest-1' }),
    dice: [1, 1],
    columns: [4],
    script: [useRumor(id), allFire(PIAZZA, 'giants')],
  });
  rule('the National Guard helps without its double Ammo, up to column 7', {
    ...firing({ [GUARD]: 'center' }),
    dice: [1, 1],
    columns: [7],
    script: [useRumor(id), allFire('a', 'giants'), see({ ammo: 1 })],
  });
  rule("only the shooter's shifts count", {
    ...firing({ [JOHNSON]: 'center' }),
    dice: [1, 1, 1, 1],
    columns: [5, 7],
    script: [useRumor(id), useRumor(id), allFire('a', 'giants'), allFire(JOHNSON, 'giants')],
  });
});
