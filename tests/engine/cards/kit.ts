import { expect, test } from 'vitest';
import { ENTRIES } from '../../../src/engine/app';
import PRINTED from '../../fixtures/printed-cards.json';
import { civilians, endPhase, play } from '../script';

export { civilians, endPhase, move, zed } from '../script';
export { PRINTED };

/** Civilians so strong that any Zed from the bag meets them in the last column: a 7 is 3 Hits to none. */
export const wall = (at, more = {}) => civilians(at, 40, 40, more);
export const refugees = (at) => ({ is: 'refugees', at });
export const act = (action, ...choose) => ({ do: action, choose });
export const shoot = (unit, target, ...choose) => act({ type: 'shoot', unit, target }, ...choose);
export const playCard = (card, ...choose) => act({ type: 'play-card', card }, ...choose);
export const cannotPlay = (card) => ({ refuse: { type: 'play-card', card } });
export const cannotMove = (unit, to, rule?) => ({ refuse: { type: 'move', unit, to }, rule });
export const times = (count, item) => Array(count).fill(item);

export const unitsOf = (run, test) => run.state.world.units.filter((unit) => unit.at !== 'gone' && test(unit));
export const markedWith = (run, marker) => unitsOf(run, ({ markers }) => markers.includes(marker)).map(({ id }) => id);
export const researchOf = (run) => run.state.world.research;
export const isEarly = (id) => PRINTED.research.find((card) => card.id === id).kind === 'early';

const under = (path, values = {}) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [path.replace('*', key), value]));

/**
 * Plays a script without the modules, and checks how it ends:
 * - `at`, `hits`: by unit. `zeds`, `marked`: by space. `ends`: any other paths of a scenario's `expect`.
 * - `placed`: where the rule `id` put new units, in order.
 * - `fights`: every fight and shot, each with `shift`, the sum of its shifts.
 * - `check`: anything else, given the run.
 */
export function playAndCheck({ at, hits, zeds, marked, ends, placed, fights, check, script, ...spec }, id?) {
  const paths = {
    ...under('units.*.at', at),
    ...under('units.*.hits', hits),
    ...under('zeds.*', zeds),
    ...under('markers.*', marked),
    ...ends,
  };
  const checks = Object.keys(paths).length > 0 || placed || fights || check;
  expect(checks || script.some((step) => step.refuse || step.expect), 'the test checks something').toBeTruthy();
  const run = play({ modules: [], ...spec, script: [...script, { expect: paths }] });
  const ofType = (type) => run.events.filter((event) => event.type === type);
  const entered = ofType('enter').filter(({ rule }) => rule === id);
  if (placed) expect(entered.map(({ at }) => at)).toEqual(placed);
  const shiftOf = ({ shifts }) => shifts.reduce((sum, { by }) => sum + by, 0);
  const fought = ofType('combat-result').map(({ combat }) => ({ ...combat, shift: shiftOf(combat) }));
  if (fights) expect(fought).toMatchObject(fights);
  check?.(run);
}

export const rule = (title, spec) => test(title, () => playAndCheck(spec));

const tested = new Set();

/** Declares tests for cards of one deck. `stage` turns a test into the script that brings its card into play. */
const cardTests = (deck, stage) => (ids, title, spec) => {
  for (const id of [ids].flat()) {
    tested.add(id);
    test(`${id}: ${title}`, () => {
      const card = [...PRINTED[deck], ...(PRINTED.expansions[deck] ?? [])].find((printed) => printed.id === id);
      const own = typeof spec === 'function' ? spec(id) : spec;
      const modules = card.module ? [card.module] : [];
      playAndCheck({ level: Math.max(2, card.level ?? 3), modules, ...stage(card, own) }, id);
    });
  }
};

export function testEveryCardIsTested(kind) {
  test(`every ${kind} card has a test of its effect`, () => {
    expect(ENTRIES.filter((entry) => entry.kind === kind && !tested.has(entry.id)).map(({ id }) => id)).toEqual([]);
  });
}

/**
 * Reveals an Event card and plays on to the next open phase; `next` goes on from there. There is no Outbreak, `supplies`
 * are left after the Eat Phase, and Story cards name the forest. `firstDice` come before the Infection Phase.
 */
export const eventCard = cardTests(
  'events',
  ({ id, check, eat }, { first = [], choose = [], next = [], firstDice = [], dice = [], supplies = 10, ...spec }) => ({
    stories: times(3, { track: 'forest' }),
    ...spec,
    events: [id, ...(spec.events ?? [])],
    supplies: supplies + (eat === 'die' ? 0 : eat),
    dice: [...firstDice, ...(check ? [6, 6] : []), ...(eat === 'die' ? [6] : []), ...dice],
    script: [...first, endPhase(...choose), ...next],
  }),
);

/** Draws a Story card in a PRFN phase, for the V.I.P. Survivors, and stops in that phase with nothing else moved. */
export const drawing = (id, { choose = [], next = [], stories = [], units, ...spec }) => ({
  ...spec,
  units: { straggler: refugees('highway-start'), ...units },
  events: ['survivors-or-super-zed'],
  stories: [id, ...stories],
  script: [endPhase(...choose, 'forest'), ...next],
});

export const storyCard = cardTests('stories', ({ id }, spec) => drawing(id, spec));

export const keepCard = cardTests('stories', ({ id }, spec) => ({ hand: [id], ...spec }));

/** Agent Wright reveals a Research card with the round's one success. */
export const researchCard = cardTests(
  'research',
  ({ id }, { choose = [], next = [], dice = [], units, research, ...spec }) => ({
    actions: 1,
    ...spec,
    units: { 'agent-wright': { at: 'laboratory' }, ...units },
    research: { deck: [id], ...research },
    dice: [3, ...dice],
    script: [act({ type: 'research', unit: 'agent-wright' }, ...choose), ...next],
  }),
);

export const currentResearch = cardTests('research', ({ id }, { research, ...spec }) => ({
  ...spec,
  research: { current: id, deck: ['new-rations'], ...research },
}));
