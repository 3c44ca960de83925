import { expect, test } from 'vitest';
import { ENTRIES, entryOf, scenarioGame, TRACKS, watchAction } from '../../../../src/engine/app';
import { civilians, endPhase, PRINTED, playAndCheck, rule, times, wall, zed } from '../kit';

/** Something for every card to act on, far enough from town. The shot leaves a marker to come back. */
const BOARD = {
  actions: 1,
  ammo: 1,
  supplies: 10,
  stories: times(3, { track: 'forest' }),
  units: {
    guard: wall('forest-1'),
    patient: civilians('hospital'),
    target: zed('forest-0', 2, 1, { hits: 5, markers: ['toxic'] }),
    near: zed('forest-2', 2, 1),
    weak: zed('mountain-6', 3, 2),
    hurt: zed('highway-6', 9, 4, { hits: 1 }),
  },
};

const EXPANSIONS = ['expansion-1', 'expansion-2'];
const EVENTS = [...PRINTED.events, ...PRINTED.expansions.events];

/** Plays one card's round with every die a 6. Each event comes with the view after it, and its phase. */
function roundOf(id, players) {
  const setup = { level: 5, modules: EXPANSIONS, players };
  let state = scenarioGame({ setup, position: { ...BOARD, events: [id] }, dice: times(60, 6) });
  const log = [];
  let action = { type: 'shoot', unit: 'guard', target: 'target' };
  while (!state.world.ending && state.world.round < 3) {
    if (action.type === 'end-phase') log.push({ type: 'ended', view: state.world });
    const outcome = watchAction(state, action);
    log.push(
      ...outcome.frames.map((frame) => ({
        ...frame.event,
        get view() {
          return frame.view;
        },
      })),
    );
    state = outcome.state;
    const options = state.decision?.options;
    const runner = state.world.phase === 'prfn' && state.world.units.find(({ at }) => at === 'forest-start');
    if (options) action = { type: 'choose', option: options.includes('pass') ? 'pass' : options[0] };
    else if (runner?.role === 'refugees') action = { type: 'move', unit: runner.id, to: 'forest-6' };
    else action = { type: 'end-phase' };
  }
  return log.filter(({ view }) => view.round === 2);
}

const PHASES = {
  brains: ['zeds', 'organization'],
  guard: ['organization'],
  finale: ['prfn', 'infection', 'eat', 'zeds', 'action'],
};

test('the game holds the 91 Event cards, 48 of them with Pressure', () => {
  const ids = ENTRIES.filter(({ kind, module }) => kind === 'event' && !module).map(({ id }) => id);
  expect(ids.toSorted()).toEqual(PRINTED.events.map(({ id }) => id).toSorted());
  expect([ids.length, PRINTED.events.filter(({ pressure }) => pressure).length]).toEqual([91, 48]);
});

test.each(EVENTS)('$id shows and plays its printed numbers', (card) => {
  const entry = entryOf('event', card.id);
  const facts = Object.fromEntries(entry.facts);
  expect(entry).toMatchObject({ title: card.title, level: card.level });
  expect(facts).toMatchObject({
    Act: `${card.act}`,
    'Refugee Movements': `${card.refugeeMoves}`,
    'Outbreak check': card.check ? 'Roll' : 'None',
    Eat: card.eat === 'die' ? 'Roll' : `${card.eat}`,
    Actions: `${card.actions}`,
  });
  const worded = { other: 'another', 'fewest-zeds': 'track with the fewest zeds', 'start-spaces': 'start spaces' };
  expect(facts.Zeds.toLowerCase().replace(/(?<!,) tracks?/g, '')).toBe(
    card.zeds.map((entry) => worded[entry] ?? entry).join(', ') || 'none',
  );
  const said = entry.facts.find(([label]) => label.startsWith('Pressure'))?.[1].split(', then ');
  expect(said?.map((words) => (words.includes('new Zed') ? 'place' : 'move'))).toEqual(card.pressure?.kinds);

  const log = roundOf(card.id, 1);
  const ofType = (type) => log.filter((event) => event.type === type);
  const rolls = ofType('roll').map(({ rule }) => rule);
  const tracks = { all: TRACKS, story: ['forest'], other: ['forest'], 'fewest-zeds': ['suburbs'], 'start-spaces': [] };
  expect({
    phases: ofType('phase').map(({ phase }) => phase),
    refugeeMoves: log[0].view.refugeeMoves,
    actions: log[0].view.eventActions,
    check: rolls.includes('infection.check'),
    eat: rolls.includes('eat.cost') ? 'die' : 0 - (log.find(({ rule }) => rule === 'eat.cost')?.change ?? 0),
    zeds: ofType('activate').map(({ track }) => track),
    won: ofType('end').some(({ outcome }) => outcome === 'won'),
    pressure: log.some(({ rule }) => rule === 'players.pressure'),
  }).toEqual({
    phases: PHASES[card.kind] ?? ['prfn', 'infection', 'eat', 'zeds', 'action', 'organization'],
    refugeeMoves: card.refugeeMoves,
    actions: card.actions,
    check: card.check,
    eat: card.eat,
    zeds: card.zeds.flatMap((track) => tracks[track] ?? track),
    won: card.kind === 'finale',
    pressure: false,
  });
});

test.each(EVENTS)('$id has its printed Pressure, twice for three players', ({ id, pressure }) => {
  const round = roundOf(id, 3);
  const isPressure = ({ rule }) => rule === 'players.pressure';
  const kindsIn = (log) => log.filter(isPressure).flatMap(({ type }) => ({ enter: 'place', move: 'move' })[type] ?? []);
  expect(kindsIn(round)).toEqual(pressure?.kinds.flatMap((kind) => [kind, kind]) ?? []);
  if (!pressure) return;

  const log = round.filter(({ view }) => view.phase === pressure.phase);
  const phase = log.slice(log.findIndex(({ type }) => type === 'phase') + 1);
  expect(kindsIn(phase)).toEqual(kindsIn(round));
  const earlier = phase.slice(0, phase.findIndex(isPressure));
  const later = phase.slice(phase.findLastIndex(isPressure) + 1).filter(({ rule }) => rule !== 'zeds.arrive');
  const isPhaseWork = ({ type, purpose }) => type === 'activate' || type === 'ended' || purpose === 'Outbreak check';
  if (pressure.at === 'end') expect([earlier.length > 0, later]).toEqual([true, []]);
  else if (pressure.at !== 'after') expect(earlier).toEqual([]);
  else {
    expect([earlier.length > 0, earlier.some(isPhaseWork)]).toEqual([true, false]);
    expect(later.filter(({ rule }) => rule === id)).toEqual([]);
  }
});

// Both cards leave the mountain alone, and have their Pressure at the start of the Action Phase.
const pressed = (card, players, units, ...choose) => ({
  level: 3,
  players,
  events: [card],
  dice: [6, 6, 6],
  units,
  script: [endPhase(...choose)],
});

rule('Move Pressure takes the strongest mobs in turn, adding up each mob', {
  ...pressed('bikers-arrive', 3, {
    pair: zed('mountain-6', 5, 3),
    mate: zed('mountain-6', 4, 2),
    big: zed('forest-6', 8, 4),
    small: zed('suburbs-2', 7, 4),
    ahead: zed('highway-start', 2, 1),
  }),
  at: { pair: 'mountain-5', mate: 'mountain-5', big: 'forest-5', small: 'suburbs-2' },
});

rule('Move Pressure breaks a tie by nearness to town, then by choice', {
  ...pressed(
    'bikers-arrive',
    3,
    { near: zed('forest-2'), left: zed('mountain-6'), right: zed('suburbs-6'), other: zed('highway-start', 2, 1) },
    'suburbs-6',
  ),
  at: { near: 'forest-1', left: 'mountain-6', right: 'suburbs-5' },
});

rule('Move Pressure passes over a mob with no room ahead', {
  ...pressed('bikers-arrive', 2, {
    stuck: zed('forest-6', 9, 4),
    first: zed('forest-5', 2, 1),
    second: zed('forest-5', 3, 1),
    free: zed('mountain-2', 6, 3),
    other: zed('highway-start', 2, 1),
  }),
  at: { stuck: 'forest-6', first: 'forest-5', free: 'mountain-1' },
});

test('Placement Pressure finds the track with the fewest Zeds anew for each of three Zeds', () => {
  const units = { a: zed('forest-6'), b: zed('forest-6'), c: zed('highway-6'), d: zed('highway-6') };
  const spec = pressed('patients-for-research', 4, units, 'suburbs');
  playAndCheck({ ...spec, placed: ['mountain-start', 'suburbs-start', 'mountain-start'] }, 'players.pressure');
});
