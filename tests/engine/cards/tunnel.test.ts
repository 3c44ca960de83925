import { act, cannotMove, civilians, endPhase, move, refugees, rule, shoot, wall, zed } from './kit';

const below = (title, spec) => rule(title, { level: 4, actions: 3, ...spec });
const activation = { events: [{ zeds: ['tunnel'] }], script: [endPhase()] };

rule('there is no tunnel before Level IV', {
  level: 3,
  actions: 1,
  units: { folk: civilians('center') },
  script: [cannotMove('folk', 'tunnel-0')],
});

below('a Zed comes down the tunnel by way of #7, and its named spaces get Chaos', {
  events: [{ zeds: ['tunnel', 'tunnel', 'tunnel', 'tunnel', 'tunnel'] }],
  script: [endPhase()],
  dice: [1],
  zeds: { 'tunnel-4': 1 },
  marked: { 'tunnel-7': ['chaos'], 'tunnel-6': [], 'tunnel-5': [], 'tunnel-4': ['chaos'] },
  ends: { chaosPool: 10 },
});

below('a Zed from the Town Basement ends the game', {
  ...activation,
  units: { z: zed('tunnel-0') },
  ends: { outcome: 'lost' },
});

below('a tunnel space holds 1 fighter, #0 holds 2 and the Catacombs any number; a full one can be passed', {
  units: {
    a: civilians('tunnel-0'),
    b: civilians('tunnel-1'),
    c: civilians('center'),
    d: civilians('center'),
    e: civilians('tunnel-3'),
    f: civilians('tunnel-3'),
  },
  script: [
    cannotMove('a', 'tunnel-1', 'board.stacking'),
    move('c', 'tunnel-0'),
    cannotMove('d', 'tunnel-0', 'board.stacking'),
    move('a', 'tunnel-2'),
    move('b', 'tunnel-3'),
  ],
});

below('of two Zeds on the Start space only the stronger enters #7', {
  ...activation,
  units: { weak: zed('tunnel-start'), strong: zed('tunnel-start', 7, 4) },
  at: { strong: 'tunnel-7', weak: 'tunnel-start' },
});

below('Zeds pile up in the Catacombs', {
  ...activation,
  units: { a: zed('tunnel-5'), b: zed('tunnel-5'), c: zed('tunnel-6') },
  dice: [4, 5],
  zeds: { 'tunnel-5': 3 },
});

for (const [index, at] of ['tunnel-2', 'tunnel-2', 'tunnel-2', 'tunnel-3', 'tunnel-3'].entries()) {
  below(`on ${index + 1} a fighter who would leave the Catacombs ends on ${at}, and the Action is spent`, {
    units: { folk: civilians('tunnel-3') },
    dice: [index + 1],
    script: [move('folk', 'tunnel-2')],
    at: { folk: at },
    ends: { actions: 2 },
  });
  below(`on ${index + 1} so does a Zed`, {
    ...activation,
    units: { z: zed('tunnel-3') },
    dice: [index + 1],
    at: { z: at },
  });
}

below('a move through the Catacombs can end in them', {
  units: { folk: civilians('tunnel-2') },
  dice: [4],
  script: [move('folk', 'tunnel-4')],
  at: { folk: 'tunnel-3' },
});

below('a unit with the pass does not roll', {
  units: { 'red-diamond-security': { at: 'tunnel-3' } },
  script: [move('red-diamond-security', 'tunnel-6')],
  at: { 'red-diamond-security': 'tunnel-6' },
});

below('Refugees roll too', {
  units: { fleeing: refugees('tunnel-3') },
  dice: [5],
  script: [move('fleeing', 'tunnel-2')],
  at: { fleeing: 'tunnel-3' },
});

below('a lost fighter comes out on the rolled space, and attacks what is there', {
  units: { guard: wall('tunnel-3'), z: zed('tunnel-6') },
  dice: [6, 6, 3, 4],
  script: [move('guard', 'tunnel-2')],
  fights: [{ space: 'tunnel-6', attacking: true }],
  at: { guard: 'tunnel-6', z: 'tunnel-7' },
});

below('the number of its own space kills a fighter, with no saving roll', {
  units: { folk: civilians('tunnel-3') },
  dice: [6, 3],
  script: [move('folk', 'tunnel-2', 'roll')],
  at: { folk: 'cemetery' },
});

below('a lost fighter goes on inward from a full space', {
  units: { folk: civilians('tunnel-5'), a: civilians('tunnel-2'), b: civilians('tunnel-1') },
  dice: [6, 2],
  script: [move('folk', 'tunnel-4')],
  at: { folk: 'tunnel-0' },
});

below('Zeds roll one at a time, strongest first', {
  ...activation,
  units: { weak: zed('tunnel-3'), strong: zed('tunnel-3', 7, 4) },
  dice: [4, 1],
  at: { strong: 'tunnel-3', weak: 'tunnel-2' },
});

below('a lost Zed attacks where it comes out, and does not move again in that activation', {
  ...activation,
  units: { z: zed('tunnel-3'), folk: civilians('tunnel-6', 1, 1) },
  script: [endPhase('cemetery')],
  dice: [6, 6, 1, 1],
  at: { z: 'tunnel-6', folk: 'cemetery' },
});

below('a lost Zed stays put if that space is full, and dies on its own number', {
  ...activation,
  units: { stays: zed('tunnel-3', 7, 4), dies: zed('tunnel-3'), other: zed('tunnel-2') },
  dice: [6, 1, 6, 3],
  at: { stays: 'tunnel-3', dies: 'gone', other: 'tunnel-1' },
});

below('a retreat leaves the Catacombs without a roll, and they give no Terrain', {
  ...activation,
  units: { z: zed('tunnel-4', 9, 4), folk: civilians('tunnel-3') },
  dice: [4, 4],
  fights: [{ shift: 0 }],
  at: { folk: 'tunnel-2' },
});

below('longer ranges do not work in the tunnel', {
  ammo: 2,
  units: { rangers: { at: 'tunnel-0' }, far: zed('tunnel-2'), near: zed('tunnel-1') },
  dice: [1, 1],
  script: [
    { refuse: { type: 'shoot', unit: 'rangers', target: 'far' }, rule: 'action.shoot' },
    shoot('rangers', 'near'),
  ],
});

below('the Guard Post yields Ammo', {
  units: { folk: civilians('tunnel-2') },
  dice: [4, 6],
  script: [act({ type: 'forage', unit: 'folk' }), act({ type: 'forage', unit: 'folk' })],
  ends: { ammo: 3, supplies: 0 },
});

below("the National Guard and Petra's Angels stay above ground", {
  units: { 'national-guard': { at: 'center' }, 'petras-angels': { at: 'center' } },
  script: [cannotMove('national-guard', 'tunnel-0'), cannotMove('petras-angels', 'tunnel-0')],
});
