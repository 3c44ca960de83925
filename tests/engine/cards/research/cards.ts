import { expect } from 'vitest';
import { applyAction } from '../../../../src/engine/app';
import {
  act,
  cannotPlay,
  civilians,
  currentResearch,
  endPhase,
  isEarly,
  move,
  playCard,
  researchCard,
  researchOf,
  unitsOf,
  wall,
  zed,
} from '../kit';

researchCard(['lab-assistant', 'stalled-research'], 'becomes current, and nothing else happens', (id) => ({
  infection: 5,
  ends: { 'research.current': id },
  check: ({ events }) => expect(events.at(-1)).toMatchObject({ type: 'card', card: id }),
}));

researchCard('small-discovery', '2 less Infection', { infection: 5, ends: { infection: 3 } });

researchCard('new-rations', '2 Supplies', { ends: { supplies: 2 } });

researchCard('public-reassurance', '1 Chaos marker of your choice goes, with no Infection', {
  markers: { 'forest-3': ['chaos'], 'mountain-4': ['chaos', 'chaos'] },
  choose: ['mountain-4', 'forest-3'],
  marked: { 'forest-3': ['chaos'], 'mountain-4': ['chaos'] },
  ends: { infection: 0, chaosPool: 8 },
});

for (const [id, hits] of [
  ['sheriff-hunt', 1],
  ['folk', 3],
])
  researchCard('found-alive', `${id} returns to Town Center, 1 Hit from death`, {
    units: { 'sheriff-hunt': { at: 'cemetery' }, folk: civilians('cemetery'), r: { is: 'refugees', at: 'cemetery' } },
    choose: ['r', id],
    at: { [id]: 'center', r: 'cemetery' },
    hits: { [id]: hits },
  });

researchCard('health-leaflets', 'two different Civilians units, anywhere, lose 1 Hit and lower Infection', {
  infection: 5,
  units: {
    a: civilians('forest-3', 4, 2, { hits: 3 }),
    'riot-police': { at: 'center', hits: 1 },
    c: civilians('center', 4, 2, { hits: 1 }),
    'sheriff-hunt': { at: 'center', hits: 1 },
  },
  choose: ['sheriff-hunt', 'a', 'a', 'riot-police', 'c'],
  hits: { a: 2, 'riot-police': 0, c: 1, 'sheriff-hunt': 1 },
  ends: { infection: 3 },
});

researchCard('loud-noise', 'one mob retreats, the weaker Zed past a space with no room for it', {
  units: { a: zed('forest-1', 7, 4), b: zed('forest-1'), behind: zed('forest-2'), other: zed('highway-1') },
  choose: ['forest-1'],
  at: { a: 'forest-2', b: 'forest-3', other: 'highway-1' },
});

researchCard('more-tests', 'a Super Weapon part is lost', {
  research: { parts: ['rifle'] },
  check: (run) => expect(researchOf(run)).toMatchObject({ parts: [], deck: [] }),
});

researchCard('more-tests', 'with no part, an early card goes on top of the deck', {
  check: (run) => expect(researchOf(run).deck.map(isEarly)).toEqual([true]),
});

researchCard('growth-blocker', 'a Super-Zed goes back to its supply, and an ordinary Zed takes over its Hits', {
  units: { giants: { at: 'forest-2', hits: 4 } },
  choose: ['giants'],
  ends: { superZeds: 0 },
  check(run) {
    expect(unitsOf(run, ({ at }) => at === 'forest-2')).toMatchObject([{ role: 'zed', hits: 4 }]);
    expect(run.state.world.superZedBag).toContain('giants');
  },
});

researchCard('growth-blocker', 'may be declined', { units: { giants: { at: 'forest-2' } }, ends: { superZeds: 1 } });

researchCard('scientist-arrives', 'a free Scientist of this level, of your choice, comes to Town Center', {
  choose: ['xeno-jones', 'sheriff-hunt', 'agent-wright', 'professor-agee'],
  placed: ['center'],
  at: { 'professor-agee': 'center' },
});

researchCard('scientist-arrives', 'with none free nothing happens', {
  units: { 'professor-agee': { at: 'cemetery' }, 'doc-seaver': { at: 'center' } },
  placed: [],
});

currentResearch('poisoned-zeds', 'as each Action Phase starts, the weakest Zed beside a fighter may take 1 Hit', {
  units: {
    a: civilians('forest-1'),
    b: civilians('center'),
    strong: zed('forest-2', 6, 3),
    weak: zed('highway-0', 9, 4, { hits: 3 }),
    far: zed('suburbs-2', 2, 1),
  },
  script: [endPhase('far', 'strong', 'weak'), endPhase('weak'), endPhase()],
  hits: { weak: 5, strong: 0, far: 0 },
});

currentResearch('diversion', 'ordinary Civilians take 1 Hit and retreat, and the mob beside them stays', {
  events: [{ zeds: ['forest', 'highway', 'suburbs'] }],
  units: {
    a: civilians('forest-1'),
    z: zed('forest-2'),
    b: civilians('highway-3', 4, 2, { hits: 3 }),
    y: zed('highway-4'),
  },
  script: [endPhase('a', 'b', 'cemetery')],
  at: { a: 'forest-0', z: 'forest-2', b: 'cemetery', y: 'highway-4' },
  hits: { a: 1 },
  zeds: { 'suburbs-start': 1 },
});

currentResearch('diversion', "holds a Fast Zed's second move too, but not the next activation", {
  events: [{ zeds: ['forest'] }, { zeds: ['forest', 'forest'] }],
  units: { a: civilians('forest-5'), z: zed('forest-6', 5, 3, { markers: ['fast'] }) },
  script: [endPhase('a'), { expect: { 'units.z.at': 'forest-6' } }, endPhase('a', 'a')],
  at: { z: 'forest-4', a: 'forest-2' },
});

currentResearch('diversion', 'heroic Civilians cannot', {
  events: [{ zeds: ['forest'] }],
  units: { 'riot-police': { at: 'forest-3' }, z: zed('forest-2') },
  script: [endPhase('riot-police')],
  at: { z: 'forest-1' },
});

for (const [die, at] of [
  [2, 'cemetery'],
  [3, 'hospital'],
])
  currentResearch('fresh-hope', `a saving roll of ${die} means the ${at}`, {
    actions: 1,
    units: { folk: civilians('forest-1'), z: zed('forest-2', 9, 4) },
    dice: [1, 1, die],
    script: [move('folk', 'forest-2', 'roll')],
    at: { folk: at },
  });

const outbreak = { events: [{ outbreak: true }], stories: [{ track: 'forest' }], script: [endPhase()] };
const unchecked = {
  infection: 12,
  actions: 1,
  stories: [{ track: 'forest' }],
  units: { guard: wall('highway-1'), z: zed('highway-2') },
  script: [move('guard', 'highway-2')],
};

currentResearch('slowed-turning', 'an Outbreak leaves Infection at 2, with no roll', {
  ...outbreak,
  infection: 11,
  dice: [1, 1],
  zeds: { 'forest-4': 1 },
  ends: { infection: 2 },
});

currentResearch('slowed-turning', 'so does an Unchecked Outbreak', {
  ...unchecked,
  dice: [3, 4],
  ends: { infection: 2, superZeds: 1 },
});

currentResearch('vaccines', "an Outbreak's Zed goes on the Start space", {
  ...outbreak,
  infection: 11,
  markers: { 'forest-3': ['chaos'] },
  dice: [1, 1, 2, 2],
  zeds: { 'forest-start': 1, 'forest-3': 0 },
});

currentResearch('vaccines', "so does an Unchecked Outbreak's Super-Zed", {
  ...unchecked,
  dice: [3, 4, 6, 6],
  zeds: { 'forest-start': 1 },
  ends: { superZeds: 1 },
});

currentResearch('scarce-materials', 'a try may cost 1 Supplies in place of its Action', {
  supplies: 3,
  units: { 'agent-wright': { at: 'laboratory' } },
  research: { deck: ['lab-assistant', 'fresh-hope'] },
  dice: [4, 5],
  script: [playCard('scarce-materials'), playCard('scarce-materials'), cannotPlay('scarce-materials')],
  ends: { supplies: 1, 'research.current': 'lab-assistant' },
});

currentResearch('scarce-materials', 'still needs a Scientist in the Laboratory', {
  supplies: 3,
  script: [cannotPlay('scarce-materials')],
});

const forage = act({ type: 'forage', unit: 'folk' });

currentResearch('donation-drive', 'Forage rolls get 1 more, up to 6', {
  actions: 4,
  units: { folk: civilians('forest-3') },
  dice: [2, 3, 5, 6],
  script: [forage, { expect: { supplies: 0 } }, forage, { expect: { supplies: 1 } }, forage, forage],
  ends: { supplies: 5 },
});

currentResearch('donation-drive', 'stops with the next card', {
  actions: 2,
  supplies: 1,
  research: { deck: ['lab-assistant'] },
  units: { folk: civilians('forest-3'), 'agent-wright': { at: 'laboratory' } },
  dice: [5, 3],
  script: [act({ type: 'research', unit: 'agent-wright' }), forage],
  ends: { supplies: 0 },
});

for (const [role, spec, bag, left] of [
  ['zed', { events: [{ zeds: ['forest'] }], script: [endPhase()] }, 'zedBag', 33],
  ['super-zed', { ...unchecked, dice: [3, 4, 6, 6] }, 'superZedBag', 8],
])
  currentResearch('selective-spawning', `of two drawn for a ${role} the chosen one enters, and the other goes back`, {
    ...spec,
    script: spec.script.map((step) => ({ ...step, stop: true })),
    check({ state }) {
      expect(state.decision.options).toHaveLength(2);
      for (const option of state.decision.options) {
        const after = applyAction(state, { type: 'choose', option });
        const { text } = after.events.find(({ type }) => type === 'enter');
        expect(text).toContain(state.decision.notes[option].label.replace(/ \(.*/, ''));
        expect(after.state.world[bag]).toHaveLength(left);
      }
    },
  });
