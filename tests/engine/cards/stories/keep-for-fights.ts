import { expect, test } from 'vitest';
import { applyAction, scenarioGame, viewOf } from '../../../../src/engine/app';
import { cannotPlay, civilians, endPhase, keepCard, markedWith, move, playCard, shoot, wall, zed } from '../kit';

/** Civilians 4 and a Zed 4 on plain spaces: the Equal column. */
const EVEN = { folk: civilians('forest-1', 4, 4), z: zed('forest-2', 4, 4) };
const attack = (...choose) => ({ actions: 2, units: EVEN, script: [move('folk', 'forest-2', ...choose)] });
const defence = (...choose) => ({ events: [{ zeds: ['forest'] }], units: EVEN, script: [endPhase(...choose)] });
const spent = (id) => (run) => expect([run.state.world.hand, run.state.world.storyDiscard]).toEqual([[], [id]]);

for (const [id, shift, fights] of [
  ['bulldozer', 2, { attack }],
  ['helpful-stranger', 3, { attack, defence }],
  ['stiff-drink', 2, { attack, defence }],
  ['civilian-leader', 1, { attack, defence }],
]) {
  for (const [name, fight] of Object.entries(fights))
    keepCard(id, `${shift} shifts in ${name}`, {
      ...fight(id),
      dice: [6, 6],
      fights: [{ shift, column: 3 + shift }],
      check: spent(id),
    });
  keepCard(id, 'may be held back', { ...attack(), dice: [6, 6], fights: [{ shift: 0 }], ends: { hand: [id] } });
}

keepCard(['bulldozer', 'helpful-stranger', 'stiff-drink'], 'counts in one fight only', (id) => ({
  ...attack(),
  script: [move('folk', 'forest-2', id), move('folk', 'forest-3')],
  dice: [5, 5, 6, 6],
  fights: [{}, { shift: 0 }],
}));

keepCard('bulldozer', 'is not for a defender', { ...defence('bulldozer'), dice: [6, 6], fights: [{ shift: 0 }] });

keepCard('stiff-drink', 'the winner takes 1 more Hit', { ...attack('stiff-drink'), dice: [6, 6], hits: { folk: 1 } });

keepCard('stiff-drink', 'and so does the loser', {
  ...defence('stiff-drink'),
  units: { folk: civilians('forest-1', 4, 4), z: zed('forest-2', 12, 4) },
  dice: [3, 4],
  at: { folk: 'forest-0' },
  hits: { folk: 3 },
});

keepCard('civilian-leader', 'played ahead, it marks ordinary Civilians for every later fight and shot', {
  actions: 2,
  ammo: 1,
  units: { ...EVEN, other: civilians('center'), 'riot-police': { at: 'center' } },
  script: [playCard('civilian-leader', 'riot-police', 'folk'), shoot('folk', 'z'), move('folk', 'forest-2')],
  dice: [1, 1, 6, 6],
  fights: [{ shift: 1 }, { shift: 1 }],
  check: (run) => expect(markedWith(run, 'civilian-leader')).toEqual(['folk']),
});

keepCard('civilian-leader', 'played before a shot, it counts in that shot, on top of Well Armed', {
  actions: 1,
  ammo: 1,
  units: { ...EVEN, folk: { ...EVEN.folk, markers: ['well-armed'] } },
  script: [shoot('folk', 'z', 'civilian-leader')],
  dice: [1, 1],
  fights: [{ shift: 2 }],
});

keepCard('last-stand', 'a lost defence becomes 1 Hit on the Zeds, who retreat; Infection still rises', {
  ...defence('last-stand'),
  dice: [1, 1],
  at: { folk: 'forest-1', z: 'forest-2' },
  hits: { folk: 0, z: 1 },
  ends: { infection: 1 },
  check: spent('last-stand'),
});

test('the Last Stand question carries its dice, so that a reload shows them', () => {
  const position = { events: [{ zeds: ['forest'] }], units: EVEN, hand: ['last-stand'] };
  const { state } = applyAction(
    scenarioGame({ setup: { level: 2, modules: [] }, position, dice: [1, 2] }),
    endPhase().do,
  );
  const { decision } = viewOf(JSON.parse(JSON.stringify(state)));
  expect(decision).toMatchObject({ prompt: expect.stringContaining('Play Last Stand?'), dice: [1, 2] });
});

for (const [name, fight, dice] of [
  ['a won defence', defence, [6, 6]],
  ['a lost attack', attack, [2, 3]],
])
  keepCard('last-stand', `is not for ${name}`, { ...fight('last-stand'), dice, ends: { hand: ['last-stand'] } });

keepCard('thrown-objects', 'a Strength 2 shot comes first, and the fight uses the Strengths that are left', {
  ...defence('thrown-objects'),
  units: { folk: EVEN.folk, z: zed('forest-2', 8, 2, { hits: 1 }) },
  dice: [5, 5, 3, 4],
  fights: [
    { kind: 'gunfire', strength: 2, shift: 0 },
    { foeStrength: 2, column: 5 },
  ],
  check: spent('thrown-objects'),
});

keepCard('thrown-objects', 'with no attacker left there is no fight', {
  ...defence('thrown-objects'),
  units: { folk: EVEN.folk, z: zed('forest-2', 8, 2, { hits: 5 }) },
  dice: [4, 4],
  at: { z: 'gone' },
  ends: { infection: 0 },
});

keepCard('thrown-objects', 'is not for an attacker', {
  ...attack('thrown-objects'),
  dice: [6, 6],
  ends: { hand: ['thrown-objects'] },
});

for (const [die, hand] of [
  [3, []],
  [4, ['decoy']],
])
  keepCard('decoy', `one mob stays and one of its Zeds recovers; a ${die} leaves ${hand.length} in hand`, {
    events: [{ zeds: ['forest'] }],
    units: { a: zed('forest-2', 5, 3, { hits: 3 }), b: zed('forest-2', 5, 3, { hits: 1 }), c: zed('forest-6') },
    script: [endPhase('decoy', 'a')],
    dice: [die],
    at: { a: 'forest-2', b: 'forest-2', c: 'forest-5' },
    hits: { a: 2, b: 1 },
    ends: { hand },
  });

keepCard('decoy', "cancels a Fast Zed's second move too, but not the next activation", {
  events: [{ zeds: ['forest', 'forest'] }],
  units: { z: zed('forest-6', 5, 3, { markers: ['fast'] }) },
  script: [endPhase('decoy')],
  dice: [1],
  at: { z: 'forest-4' },
});

keepCard('entranced-zeds', "cancels all of a track's remaining activations, in this phase only", {
  events: [{ zeds: ['forest', 'forest', 'highway', 'forest'] }, { zeds: ['forest'] }],
  units: { z: zed('forest-6'), other: zed('highway-2') },
  script: [endPhase('pass', 'entranced-zeds'), { expect: { 'units.z.at': 'forest-5' } }, endPhase()],
  at: { z: 'forest-4', other: 'highway-1' },
  check: spent('entranced-zeds'),
});

keepCard('entranced-zeds', 'an empty track gets no new Zed', {
  events: [{ zeds: ['forest'] }],
  script: [endPhase('entranced-zeds')],
  zeds: { 'forest-start': 0 },
});

for (const [die, hand] of [
  [5, []],
  [6, ['old-cannon']],
])
  keepCard('old-cannon', `a free Strength 5 shot, without the Super Weapon; a ${die} leaves ${hand.length} in hand`, {
    research: { parts: ['rifle', 'phosphor-rounds'] },
    units: { z: zed('tunnel-1'), near: zed('forest-0'), far: zed('forest-2') },
    script: [playCard('old-cannon', 'forest-2', 'tunnel-1')],
    dice: [4, 4, die],
    fights: [{ kind: 'gunfire', strength: 5, shift: 0 }],
    at: { z: 'tunnel-1' },
    hits: { z: 3 },
    ends: { hand },
  });

keepCard('old-cannon', 'needs Zeds on a #0 or #1 space', {
  units: { far: zed('forest-2'), guard: wall('forest-1') },
  script: [cannotPlay('old-cannon')],
});

keepCard(
  ['bulldozer', 'helpful-stranger', 'stiff-drink', 'last-stand', 'thrown-objects', 'decoy', 'entranced-zeds'],
  'cannot be played before its moment',
  (id) => ({ units: EVEN, script: [cannotPlay(id)] }),
);

for (const [name, more, dealt] of [
  ['Zed Bait', { level: 3, research: { parts: ['zed-bait'] } }, 2],
  ['the DARPA Battlesuit', { modules: ['rumors'], rumors: { 'darpa-battlesuit': 'held:folk' } }, 3],
])
  keepCard('last-stand', `${name} still adds its Hits`, {
    ...defence('last-stand'),
    ...more,
    dice: [1, 1],
    hits: { z: dealt },
  });
