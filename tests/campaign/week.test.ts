import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { daybreak, nextDay } from '../../src/campaign/week/dawn';
import { addJob, draft, dropJob, morning, newWeek, nightfall, townAtDusk } from '../../src/campaign/week/day';
import { jobRefusal } from '../../src/campaign/week/jobs';
import { weekSchema } from '../../src/campaign/week/schema';
import { scoreOf } from '../../src/campaign/week/score';
import { highestOpen } from '../../src/campaign/week/tiers';
import { tonightsGame } from '../../src/campaign/week/tonight';
import { firesOf } from '../../src/campaign/week/town';
import { randomWeek, weekProblems } from '../../src/cli/soak/weeks';
import { SPACES } from '../../src/engine/app';

test('random Weeks meet no impossible position, and every day has three errands that are still open', () => {
  for (let seed = 0; seed < 30; seed++) {
    for (const week of randomWeek(seed)) {
      const where = `seed ${seed}, day ${week.day}`;
      expect(weekSchema.parse(JSON.parse(JSON.stringify(week))), where).toEqual(week);
      expect([...weekProblems(week)], where).toEqual([]);
    }
  }
});

test('a seed and the same choices deal the same Week in every release', () => {
  const dealt = [1, 2, 3].map((seed) =>
    [...randomWeek(seed)].map(({ town, errands }) => [
      town,
      errands.map(({ units, aim, rewards }) => [units, aim, rewards]),
    ]),
  );
  expect(createHash('sha256').update(JSON.stringify(dealt)).digest('hex').slice(0, 12)).toMatchInlineSnapshot(
    `"f420e7711e91"`,
  );
});

function monday(tier = 1, players = 1) {
  const week = newWeek({ seed: 1, tier, players });
  return draft(week, week.candidates.slice(0, Math.max(3, players)).reverse());
}

/** Ends tonight's game with the world changed so. */
function dawnAfter(week, change) {
  const night = nightfall(week);
  const world = structuredClone(tonightsGame(night).world);
  world.ending = { outcome: 'won', goal: 'goal-1', rule: 'end.win', cause: '' };
  change(world, (id) => world.units.find((unit) => unit.id === id));
  return daybreak(night, { world });
}

const withErrand = (week, aim, rewards) => ({
  ...week,
  errands: week.errands.map((errand) => ({ ...errand, away: {}, aim, rewards })),
});
const RICH = { is: 'stock', of: 'ammo', least: 9 };

describe('a day', () => {
  const wall = { is: 'barricade', place: 'forest-1' };

  test('has two jobs, which are paid for and can be taken back until Nightfall', () => {
    const week = addJob(addJob(monday(), wall), { is: 'barricade', place: 'highway-1' });
    expect([week.town.supplies, townAtDusk(week).supplies, townAtDusk(dropJob(week, 0)).supplies]).toEqual([6, 2, 4]);
    expect(jobRefusal(week, { is: 'barricade', place: 'mountain-1' })).toMatch(/only 2 jobs/);
    expect(dropJob(nightfall(week), 0).town.markers['forest-1']).toEqual(['barricade']);
    expect(jobRefusal(addJob(monday(5), wall), { is: 'barricade', place: 'mountain-1' })).toMatch(/only 1 job /);
  });

  test('gives each of four players the Hero that they picked', () => {
    const week = monday(1, 4);
    expect(tonightsGame(week).world.owners).toEqual(week.candidates.slice(0, 4).reverse());
  });
});

test('the dangerous errand has the best reward, and no errand pays in what it fetches', () => {
  const days = [...Array(40).keys()].map((seed) => {
    const week = newWeek({ seed, tier: 1, players: 1 });
    return draft(week, week.candidates.slice(0, 3)).errands;
  });
  const offers = days.flat();
  const recruits = offers.filter(({ rewards }) => rewards[0].is === 'recruit');
  expect(new Set(recruits.map(({ dangerous }) => dangerous))).toEqual(new Set([true]));
  expect(offers.filter(({ kind, rewards }) => kind === 'whispers' && rewards[0].is === 'rumor')).toEqual([]);
});

test('the monster of Sunday begins outside the Stronghold that was built against it', () => {
  const week = monday();
  const town = { ...week.town, markers: { 'highway-3': ['stronghold'] } };
  const sunday = { kind: 'monster', track: 'highway', superZed: 'giants' };
  for (const { units } of morning({ ...week, town, sunday }, 6).errands)
    expect(SPACES.get(units.giants.at).distance).toBeGreaterThan(SPACES.get('highway-3').distance);
});

test('a Hero who is drafted brings what their own rules say', () => {
  const week = { ...newWeek({ seed: 1, tier: 1, players: 1 }), candidates: ['mr-johnson', 'pickles', 'sheriff-hunt'] };
  expect(draft(week, week.candidates).town).toMatchObject({ supplies: 8, ammo: 6 });
});

describe('a dawn', () => {
  test('pays a met errand once', () => {
    const week = dawnAfter(
      withErrand(monday(), RICH, [{ is: 'stores', supplies: 4, ammo: 3 }]),
      (world) => (world.ammo = 9),
    );
    expect([week.town.supplies, week.town.ammo, firesOf(week.town)]).toEqual([10, 12, []]);
    expect(daybreak(week, tonightsGame(monday()))).toBe(week);
    expect(nextDay(week).town.supplies).toBe(8);
    expect(nextDay(nextDay(week))).toEqual(nextDay(week));
  });

  test('pays medicine for no more Infection than there is, and stores when there is none', () => {
    const after = (infection) =>
      dawnAfter(withErrand(monday(), RICH, [{ is: 'medicine', cure: 4 }]), (world) =>
        Object.assign(world, { ammo: 9, supplies: 2, infection }),
      );
    expect([6, 3].map((infection) => after(infection).town.infection)).toEqual([2, 0]);
    expect([3, 0].map((infection) => after(infection).dawns[0].paid)).toEqual([
      [{ is: 'medicine', cure: 3 }],
      [{ is: 'stores', supplies: 7, ammo: 0 }],
    ]);
  });

  test('burns two outlying places for a missed errand', () => {
    const { town, dawns } = dawnAfter(withErrand(monday(), RICH, [{ is: 'rumor' }]), () => {});
    expect(firesOf(town).map((place) => SPACES.get(place).kind)).toEqual(['village', 'village']);
    expect(dawns[0]).toMatchObject({ met: false, paid: [], offered: [] });
  });

  test('waits for the pick of a rumor', () => {
    const week = dawnAfter(withErrand(monday(), RICH, [{ is: 'rumor' }]), (world) => (world.ammo = 9));
    const [rumor] = week.dawns[0].offered;
    expect([week.dawns[0].offered.length, nextDay(week)]).toEqual([3, week]);
    expect(Object.keys(nextDay(week, rumor).town.rumors)).toEqual([rumor]);
  });

  test('keeps the dead, the wrecks and all Hits but one', () => {
    const [hero] = monday().candidates;
    const { town, dawns } = dawnAfter(monday(), (_, unit) => {
      Object.assign(unit(hero), { at: 'cemetery', hits: 2 });
      Object.assign(unit('militia-1'), { at: 'forest-1', hits: 3 });
      unit('wh-cargo').at = 'gone';
      Object.assign(unit('express-bv'), { at: 'mountain-4', side: 'arrival' });
    });
    expect(town.units).toMatchObject({
      [hero]: { at: 'cemetery' },
      'militia-1': { at: 'center', hits: 2 },
      'express-bv': { at: 'center' },
    });
    expect([town.units['wh-cargo'], dawns[0].dead, dawns[0].wrecked]).toEqual([undefined, [hero], ['wh-cargo']]);
  });

  test('keeps the team in the order in which it joined, whoever sat out', () => {
    const day = monday();
    const week = { ...day, plan: { ...day.plan, bench: [day.candidates[2]] } };
    expect(Object.keys(dawnAfter(week, () => {}).town.units)).toEqual(Object.keys(day.town.units));
  });

  test('ends the Week when the town has fallen', () => {
    const week = dawnAfter(monday(), (world) => Object.assign(world.ending, { outcome: 'lost', cause: 'It fell.' }));
    expect([week.stage, week.dawns[0].fell]).toEqual(['over', 'It fell.']);
    expect(scoreOf(week)).toEqual({ lines: [{ label: 'Fighters alive: 4 × 3', points: 12 }], score: 12 });
  });
});

test('a win opens the next tier', () => {
  expect([[], [0], [1], [1, 2], [5]].map(highestOpen)).toEqual([1, 1, 2, 3, 5]);
});

test('no day opens with its dangerous errand picked', () => {
  for (let seed = 0; seed < 20; seed++) {
    const week = newWeek({ seed, tier: 1, players: 1 });
    const { errands, plan } = draft(week, week.candidates.slice(0, 3));
    expect(errands[plan.errand].dangerous).toBe(false);
  }
});
