import { expect, test } from 'vitest';
import { ENTRIES, entryOf } from '../../../../src/engine/app';
import {
  act,
  cannotMove,
  civilians,
  currentResearch,
  endPhase,
  move,
  PRINTED,
  playAndCheck,
  playCard,
  rule,
} from '../kit';

const research = (unit = 'agent-wright') => act({ type: 'research', unit });
const refused = (unit = 'agent-wright') => ({ refuse: { type: 'research', unit } });
const current = (id) => ({ expect: { 'research.current': id } });
const LAB = { level: 3, units: { 'agent-wright': { at: 'laboratory' } } };

test('the game holds the 25 Research cards', () => {
  const ids = ENTRIES.filter(({ kind }) => kind === 'research').map(({ id }) => id);
  expect(ids.toSorted()).toEqual(PRINTED.research.map(({ id }) => id).toSorted());
  expect(ids).toHaveLength(25);
});

test.each(PRINTED.research)('after $id each try costs $supplyCost Supplies and needs a $target', (card) => {
  const { id, title, kind, target, supplyCost } = card;
  const entry = entryOf('research', id);
  expect([entry.title, entry.label.toLowerCase().startsWith(kind)]).toEqual([title, true]);
  expect(entry.facts.map(([, value]) => Number.parseInt(value, 10))).toEqual([target, supplyCost]);
  const next = id === 'lab-assistant' ? 'fresh-hope' : 'lab-assistant';
  playAndCheck({
    ...LAB,
    actions: 2,
    supplies: 5,
    research: { current: id, deck: [next] },
    dice: [target - 1, target],
    script: [research(), current(id), research(), current(next)],
    ends: { supplies: 5 - 2 * supplyCost, actions: 0 },
  });
});

currentResearch('research-begins', 'one success a round, and none from an empty deck', {
  ...LAB,
  actions: 3,
  research: { deck: ['lab-assistant', 'fresh-hope'] },
  dice: [3, 3],
  script: [research(), refused(), endPhase(), research(), current('fresh-hope'), endPhase(), refused()],
});

rule('Research needs its Supplies', {
  ...LAB,
  actions: 1,
  research: { current: 'stalled-research' },
  script: [refused()],
});

rule('Research needs a Scientist who is in the Laboratory', {
  level: 3,
  actions: 1,
  units: { 'agent-wright': { at: 'office' }, 'doc-seaver': { at: 'center' }, folk: civilians('center') },
  script: [refused(), refused('doc-seaver'), refused('folk')],
});

rule('a card that an effect reveals neither needs nor uses the one success of the round', {
  level: 4,
  actions: 1,
  hand: ['project-files'],
  research: { deck: ['lab-assistant', 'fresh-hope'] },
  units: { ...LAB.units, folk: civilians('tunnel-4') },
  dice: [3],
  script: [playCard('project-files'), research(), current('fresh-hope')],
});

const STAFF = Object.fromEntries(
  ['agent-wright', 'doc-seaver', 'professor-agee', 'sheriff-hunt'].map((id) => [id, { at: 'center' }]),
);

rule('the Laboratory holds 1 Scientist and the offices 2, and nobody else', {
  level: 3,
  actions: 5,
  units: STAFF,
  script: [
    cannotMove('sheriff-hunt', 'laboratory'),
    cannotMove('sheriff-hunt', 'office'),
    move('agent-wright', 'laboratory'),
    cannotMove('doc-seaver', 'laboratory', 'board.stacking'),
    move('doc-seaver', 'office'),
    move('professor-agee', 'office'),
    cannotMove('agent-wright', 'office', 'board.stacking'),
  ],
});

rule('a Scientist in an office takes no bed, is not healed there, and is no mouth to feed', {
  level: 3,
  actions: 2,
  supplies: 1,
  events: [{ eat: 'die' }],
  units: {
    'agent-wright': { at: 'office', hits: 1 },
    a: civilians('hospital'),
    b: civilians('hospital'),
    c: civilians('center', 4, 2, { hits: 1 }),
  },
  dice: [4],
  script: [{ refuse: { type: 'heal', unit: 'agent-wright' } }, move('c', 'hospital'), endPhase()],
  ends: { supplies: 1 },
});

rule('Level II has no Laboratory, offices or Research', {
  actions: 1,
  units: { 'agent-wright': { at: 'center' } },
  script: [cannotMove('agent-wright', 'laboratory'), cannotMove('agent-wright', 'office'), refused()],
  ends: { 'research.current': null },
});
