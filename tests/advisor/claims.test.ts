import { expect, test } from 'vitest';
import { forecast, hint } from '../../src/advisor';
import { futuresOf, SAMPLES, strikes } from '../../src/advisor/forecast';
import { answerByHabit } from '../../src/advisor/habits';
import { explain } from '../../src/advisor/hint';
import { directPath, disguise, prowessOf, SPACES, viewOf } from '../../src/engine/app';
import { forecastNotes } from '../../src/ui/table/advisor/notes';
import { zed } from '../engine/script';
import { BOTH, playedGame, position } from './positions';

const FIGHTERS = ['hero', 'heroic', 'special', 'civilians', 'troops'];
const TRIES = 24;
const unit = (world, id) => world.units.find((one) => one.id === id);
const on = (world, track) => world.units.filter(({ at }) => SPACES.get(at)?.track === track);
const depth = (place) => (SPACES.get(place)?.track ? Number(place.split('-')[1].replace('start', 9)) : -1);
const hidden = (world, place) => Object.values(world.rumors.out).some(({ is, on }) => is === 'hidden' && on === place);
const manned = (world, place) =>
  world.units.some(({ at, role }) => at === place && [...FIGHTERS, 'vehicle'].includes(role));
const mightIn = (world, id) => prowessOf(directPath({ world }).game, unit(world, id)).strength[0];
const sum = (values) => values.reduce((total, value) => total + value, 0);

const AMOUNTS = {
  hits: (world, before) =>
    sum(
      before.units
        .filter(({ role, at }) => /zed|spreader/.test(role) && at !== 'gone')
        .map(({ id }) => unit(world, id).hits),
    ),
  kills: (world, before) =>
    before.units.filter(
      ({ id, role, at }) => /zed|spreader/.test(role) && SPACES.has(at) && !SPACES.has(unit(world, id).at),
    ).length,
  ammo: (world) => world.ammo,
  supplies: (world) => world.supplies,
  cure: (world) => -world.infection,
  actions: (world) => world.eventActions + sum(world.units.map(({ granted }) => granted)),
  refugees: (world) => world.units.filter(({ at }) => at === 'camp').length,
  fighters: (world) =>
    world.units.filter(({ role, at }) => FIGHTERS.includes(role) && !['cemetery', 'gone'].includes(at)).length,
  cards: (world) => world.hand.length,
  research: (world) => world.research.revealed.length,
};

/** What each kind of fact means, written apart from the code that finds it. */
const FACTS = {
  reveals: ({ place }, before, after) => hidden(before, place) && !hidden(after, place),
  awaits: ({ place }, _, after) => hidden(after, place) && manned(after, place),
  order: ({ place }, _, after) => after.markers[place].includes('chaos') && manned(after, place),
  collects: ({ place }, _, after) => manned(after, place),
  opens: ({ place }, _, after) => after.markers[place].includes('ferry'),
  barricade: ({ place }, _, after) => after.markers[place].includes('barricade'),
  reinforces({ track }, before, after) {
    const [was, now] = [before, after].map((world) => on(world, track).filter(({ role }) => FIGHTERS.includes(role)));
    return (
      now.some(({ id, at }) => was.find((one) => one.id === id)?.at !== at) &&
      on(after, track).some(({ role }) => /zed|spreader/.test(role))
    );
  },
  nearer: ({ unit: id }, before, after) => depth(unit(after, id).at) < depth(unit(before, id).at),
  withdraws: ({ unit: id }, before, after) => depth(unit(after, id).at) < depth(unit(before, id).at),
  aboard: ({ unit: id }, _, after) => !!viewOf({ world: after }).pieces.find((piece) => piece.id === id).aboard,
  mends: ({ unit: id }, before, after) => unit(after, id).hits < unit(before, id).hits,
  bed: ({ unit: id }, _, after) => unit(after, id).at === 'hospital' && unit(after, id).hits > 0,
  ready: ({ unit: id }, _, after) => unit(after, id).at === 'center' && unit(after, id).side === 'departure',
  stronger: ({ unit: id, by }, before, after) => mightIn(after, id) - mightIn(before, id) === by,
  fetches: ({ unit: id, place }, _, after) =>
    unit(after, id).at === place && after.units.some(({ at, role }) => at === place && role === 'refugees'),
  seeks: ({ unit: id, place }, _, after) => hidden(after, place) && depth(unit(after, id).at) < depth(place),
  closes: ({ unit: id, track }, _, after) =>
    SPACES.get(unit(after, id).at).track === track && on(after, track).some(({ role }) => /zed|spreader/.test(role)),
  central: ({ unit: id }, _, after) => unit(after, id).at === 'center',
  homeward: ({ unit: id }, _, after) => unit(after, id).side === 'arrival' && unit(after, id).at !== 'center',
};

/** The plan as it might really go, with other dice than the advisor imagined. */
function played(state, steps, seed) {
  const table = directPath(state);
  disguise(table.game, 900_000 + seed, 4);
  for (const action of steps) {
    if (action.type !== 'choose') answerByHabit(table);
    table.act(action);
  }
  return answerByHabit(table).world;
}

function check(claim, state, afters) {
  const before = state.world;
  if (claim.is === 'gain') {
    const amounts = afters.map((after) => AMOUNTS[claim.of](after, before) - AMOUNTS[claim.of](before, before));
    const mean = sum(amounts) / TRIES;
    const error = Math.sqrt(sum(amounts.map((amount) => (amount - mean) ** 2))) / TRIES;
    expect(Math.abs(mean - claim.mean)).toBeLessThanOrEqual(claim.least === claim.mean ? 0 : 4 * error + 0.25);
  } else if (claim.is === 'risk') {
    const layout = (world) =>
      JSON.stringify([
        on(world, claim.track),
        Object.entries(world.markers).filter(([place]) => place.startsWith(claim.track)),
      ]);
    const riskIn = (world) =>
      world.ending
        ? 0
        : futuresOf({ world }).filter((future) => strikes(future, claim.track, claim.danger)).length / SAMPLES;
    expect(afters.some((after) => layout(after) !== layout(before))).toBe(true);
    expect(riskIn(before)).toBe(claim.from);
    expect(
      Math.min(...[...new Map(afters.map((after) => [layout(after), after])).values()].slice(0, 4).map(riskIn)),
    ).toBeLessThan(claim.from);
  } else expect(afters.every((after) => FACTS[claim.is](claim, before, after))).toBe(true);
}

test('every claim of every Hint holds when its plan is played', () => {
  const kinds = new Set();
  for (const [seed, houseRules] of [
    [2, []],
    [3, []],
    [4, ['word-gets-around']],
  ]) {
    const { states } = playedGame({ level: 2, length: 'short', modules: BOTH, houseRules, seed });
    const open = states.filter(({ world, decision }) => !decision && !world.ending);
    for (const state of open.filter((_, index) => index % Number(process.env.HINT_STRIDE ?? 29) === 0)) {
      const { actions, claims, sentence } = hint(state);
      const afters = claims.length > 0 ? Array.from({ length: TRIES }, (_, dice) => played(state, actions, dice)) : [];
      for (const claim of claims) {
        expect(() => check(claim, state, afters), `${sentence} ${JSON.stringify(claim)}`).not.toThrow();
        kinds.add(claim.is);
      }
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['gain', 'risk', 'reinforces']));
});

test('turning a train for home has a reason of its own', () => {
  const state = position({ actions: 1, supplies: 5, units: { 'wh-cargo': { at: 'forest-3' } } });
  const { sentence, claims } = explain(state, { actions: [{ type: 'turn-train', train: 'wh-cargo' }], firm: 1 });
  expect(claims).toEqual([{ is: 'homeward', unit: 'wh-cargo' }]);
  expect(sentence).toContain('WH-Cargo faces Town Center');
});

test('the Forecast calls no track quiet that the card is about to move', () => {
  const state = position({
    phase: 'prfn',
    refugeeMoves: 1,
    event: 'campground-ammo',
    supplies: 5,
    units: { z: zed('mountain-start') },
  });
  const notes = forecastNotes(forecast(state));
  const said = [notes.mountain, notes.suburbs, notes.forest].map(({ label }) => label.split(': ')[1]);
  expect(said).toEqual(['Will stir', 'Will stir', 'Quiet']);
});
