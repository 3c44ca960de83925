import { expect } from 'vitest';
import { viewOf } from '../../../../src/engine/app';
import { act, civilians, endPhase, move, researchCard, researchOf, rule, shoot, wall, zed } from '../kit';

const research = (unit, ...choose) => act({ type: 'research', unit }, ...choose);

researchCard('antidote', 'the first time it goes back into the deck, and the card before is current again', {
  infection: 5,
  research: { deck: ['antidote', 'vaccines'] },
  actions: 2,
  next: [{ refuse: { type: 'research', unit: 'agent-wright' } }, endPhase()],
  ends: { 'research.current': 'research-begins', infection: 5 },
  check(run) {
    expect(researchOf(run).deck.toSorted()).toEqual(['antidote', 'vaccines']);
    expect(researchOf(run).antidote).toBe('component');
  },
});

rule('the card before the Antidote does not repeat its effect', {
  level: 3,
  actions: 1,
  research: { current: 'new-rations', deck: ['antidote'] },
  units: { 'agent-wright': { at: 'laboratory' } },
  dice: [5],
  script: [research('agent-wright')],
  ends: { supplies: 0, 'research.current': 'new-rations' },
});

researchCard('antidote', 'the second time it stays, and Infection drops by 1 after every round, for good', {
  infection: 5,
  supplies: 1,
  research: { deck: ['antidote', 'lab-assistant'], antidote: 'component' },
  dice: [6],
  next: [
    { expect: { 'research.current': 'antidote', infection: 5 } },
    endPhase(),
    research('agent-wright'),
    { expect: { 'research.current': 'lab-assistant', infection: 4 } },
    endPhase(),
  ],
  ends: { infection: 3 },
});

const PART_CARDS = [1, 2, 3, 4].map((number) => `super-weapon-${number}`);
const THREE = ['rifle', 'knuckles', 'zed-bait'];

researchCard(PART_CARDS, 'gives a part of your choice that you lack', {
  research: { parts: ['rifle'] },
  choose: ['rifle', 'gas-grenade'],
  check: (run) => expect(researchOf(run).parts).toEqual(['rifle', 'gas-grenade']),
});

researchCard(PART_CARDS, 'gives no fourth part while Professor Agee is elsewhere', {
  research: { parts: THREE },
  units: { 'professor-agee': { at: 'office' } },
  choose: ['gas-grenade'],
  check: (run) => expect(researchOf(run).parts).toEqual(THREE),
});

rule('with Professor Agee in the Laboratory there is a fourth part', {
  level: 3,
  actions: 1,
  research: { deck: ['super-weapon-1'], parts: THREE },
  units: { 'professor-agee': { at: 'laboratory' } },
  dice: [3],
  script: [research('professor-agee', 'gas-grenade')],
  check: (run) => expect(researchOf(run).parts).toHaveLength(4),
});

const armed = (parts, spec) => ({ level: 3, actions: 3, ammo: 3, research: { parts }, ...spec });
const EVEN = { folk: civilians('forest-1', 4, 4), z: zed('forest-2', 4, 4) };

for (const [parts, shifts] of [
  [['knuckles'], [0, 1, 0]],
  [['rifle'], [1, 0, 0]],
  [
    ['rifle', 'knuckles'],
    [1, 1, 0],
  ],
])
  rule(
    `${parts.join(' and ')}: shifts of ${shifts.join(', ')} in a shot, an attack and a defence`,
    armed(parts, {
      events: [{ zeds: ['forest'] }],
      units: EVEN,
      dice: [1, 1, 4, 4, 6, 6],
      script: [shoot('folk', 'z'), move('folk', 'forest-2'), endPhase()],
      fights: shifts.map((shift) => ({ shift })),
    }),
  );

rule(
  'Phosphor Rounds drive the whole mob back on 2 Hits, but not on 1',
  armed(['phosphor-rounds'], {
    units: { ...EVEN, mate: zed('forest-2') },
    dice: [2, 3, 3, 4],
    script: [shoot('folk', 'z'), { expect: { 'zeds.forest-2': 2 } }, shoot('folk', 'z')],
    at: { z: 'forest-3', mate: 'forest-3' },
    hits: { z: 3, mate: 0 },
  }),
);

const gas = (unit, ...choose) => act({ type: 'use-ability', unit, ability: 'gas-grenade' }, ...choose);

rule(
  'the Gas Grenade shares out 4 Hits next door and adds Chaos, for 1 Action and no Ammo, again and again',
  armed(['gas-grenade'], {
    units: { ...EVEN, mate: zed('forest-2') },
    script: [gas('folk', 'z', 'z', 'z', 'mate'), gas('folk', 'mate', 'mate', 'mate', 'mate')],
    hits: { z: 3, mate: 5 },
    marked: { 'forest-2': ['chaos', 'chaos'] },
    ends: { actions: 1, ammo: 3, infection: 0 },
  }),
);

rule(
  'the Gas Grenade reaches neither a Start space nor 2 spaces away',
  armed(['gas-grenade'], {
    units: { folk: civilians('forest-6'), start: zed('forest-start'), far: zed('forest-4') },
    script: [{ refuse: gas('folk').do }],
  }),
);

rule('there is no Gas Grenade without the part', armed([], { units: EVEN, script: [{ refuse: gas('folk').do }] }));

for (const [result, dice, hits] of [
  ['lose', [3, 4], 3],
  ['win', [1, 2], 1],
])
  rule(
    `Zed Bait gives attackers who ${result} 1 more Hit`,
    armed(['zed-bait'], { events: [{ zeds: ['forest'] }], units: EVEN, dice, script: [endPhase()], hits: { z: hits } }),
  );

rule(
  'Zed Bait does nothing in an attack',
  armed(['zed-bait'], { units: EVEN, dice: [3, 4], script: [move('folk', 'forest-2')], hits: { z: 2 } }),
);

rule(
  'the National Guard has the Super Weapon only once it has been in town, and then keeps it',
  armed(['rifle'], {
    actions: 4,
    ammo: 4,
    units: { 'national-guard': { at: 'forest-1' }, z: zed('forest-2') },
    dice: [1, 1, 1, 1],
    script: [
      shoot('national-guard', 'z'),
      move('national-guard', 'forest-0'),
      move('national-guard', 'forest-1'),
      shoot('national-guard', 'z'),
    ],
    fights: [{ shift: 0 }, { shift: 1 }],
  }),
);

rule('the Antidote and each part score 1', {
  level: 3,
  research: { parts: ['rifle', 'knuckles'], antidote: 'ready' },
  units: { guard: wall('center'), z: zed('forest-0') },
  events: [{ zeds: ['forest'] }],
  script: [endPhase()],
  check({ state }) {
    const points = Object.fromEntries(viewOf(state).ending.lines.map(({ label, points }) => [label, points]));
    expect(points).toMatchObject({ 'The Antidote': 1, 'Super Weapon parts': 2 });
  },
});
