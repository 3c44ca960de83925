// The players' choices by day. Each gives the next Week, or the same one if the choice is not open.
import { must, randomBelow, SURFACE_TRACKS, shuffled, type UnitId } from '../../engine/app';
import { afterJobs, jobRefusal } from './jobs';
import { errandsFor } from './offers';
import { MOST_HEROES } from './rewards';
import { SET_PIECES, setPieceOf } from './sundays';
import { tierOf } from './tiers';
import { addCivilians, chanceFor, enlist, HEROES, heroesOf, itemsOf, TRAINS, teamOf } from './town';
import { type Job, type Plan, SUNDAY, type Town, type Week } from './week';

const CANDIDATES = 5;
const TEAM = 3;
/** Those that make a climax. The others have tricks, and little Strength. */
const SUNDAY_MONSTERS = ['giants', 'iron-zeds', 'doom-zeds', 'berserkers'];
const NO_PLAN: Plan = { errand: 0, jobs: [], items: {}, bench: [] };

export const teamSize = ({ players }: Pick<Week, 'players'>) => Math.max(TEAM, players);

export function newWeek({ seed, tier, players }: Pick<Week, 'seed' | 'tier' | 'players'>): Week {
  const chance = chanceFor({ seed }, 0, 'draft');
  const one = <Item>(items: readonly Item[]) => must(items[randomBelow(chance, items.length)], 'something to pick');
  const candidates = shuffled(chance, HEROES).slice(0, CANDIDATES);
  const sunday = { kind: one(SET_PIECES).id, track: one(SURFACE_TRACKS), superZed: one(SUNDAY_MONSTERS) };
  const { stores, startsWrecked } = tierOf({ tier });
  const trains = shuffled(chance, TRAINS).slice(Number(startsWrecked));
  const units = Object.fromEntries(TRAINS.filter((id) => trains.includes(id)).map((id) => [id, { at: 'center' }]));
  const town: Town = { units, owners: [], markers: {}, rumors: {}, hand: [], infection: 0, ...stores };
  addCivilians(town, [4, 2]);
  return {
    seed,
    tier,
    players,
    stage: 'draft',
    day: 0,
    candidates,
    sunday,
    town,
    errands: [],
    plan: NO_PLAN,
    dawns: [],
  };
}

/** The Heroes who may sit out tonight: nobody's own, and not one whom the errand is about. */
export const benchable = ({ town, errands, plan }: Week): UnitId[] =>
  heroesOf(town).flatMap(({ id }) => (town.owners.includes(id) || errands[plan.errand]?.away[id] ? [] : id));

/** Keeps what still stands of a plan, and benches the newest Heroes where the players have not said who. */
function replanned(week: Week, change: Partial<Plan>): Week {
  const { jobs, ...plan } = { ...week.plan, ...change };
  const spare = benchable({ ...week, plan: { ...plan, jobs } });
  const wanted = [
    ...plan.bench.filter((id) => spare.includes(id)),
    ...spare.toReversed(),
    ...heroesOf(week.town)
      .flatMap(({ id }) => (week.errands[plan.errand]?.away[id] ? [] : id))
      .reverse(),
  ];
  const bench = [...new Set(wanted)].slice(0, Math.max(0, heroesOf(week.town).length - MOST_HEROES));
  return jobs.reduce(addJob, { ...week, plan: { ...plan, bench, jobs: [] } });
}

export function morning(week: Week, day: number): Week {
  const town = structuredClone(week.town);
  if (day === SUNDAY) setPieceOf(week).dawns?.(town);
  const today: Week = { ...week, town, day, stage: 'day' };
  const errands = errandsFor(today);
  // Nobody should walk into the dangerous errand without having picked it.
  return replanned({ ...today, errands }, { ...NO_PLAN, errand: errands.findIndex(({ dangerous }) => !dangerous) });
}

/** With several players, each owns the Hero at their seat's place in the list. */
export function draft(week: Week, heroes: readonly string[]): Week {
  const isTeam = new Set(heroes).size === teamSize(week) && heroes.length === teamSize(week);
  if (week.stage !== 'draft' || !isTeam || !heroes.every((id) => week.candidates.includes(id))) return week;
  // In the order of the offer, so that the order of the taps deals nothing differently.
  const town = { ...week.town, units: {} };
  for (const hero of week.candidates.filter((id) => heroes.includes(id))) enlist(town, hero);
  const units = { ...town.units, ...week.town.units };
  const owners = week.players > 1 ? heroes.slice(0, week.players) : [null];
  return morning({ ...week, town: { ...town, units, owners } }, 0);
}

const byDay = (week: Week, change: Partial<Plan>) => (week.stage === 'day' ? replanned(week, change) : week);

export const chooseErrand = (week: Week, errand: number): Week =>
  week.errands[errand] ? byDay(week, { errand }) : week;

export const addJob = (week: Week, job: Job): Week =>
  week.stage !== 'day' || jobRefusal(week, job)
    ? week
    : { ...week, plan: { ...week.plan, jobs: [...week.plan.jobs, job] } };

export const dropJob = (week: Week, index: number): Week => byDay(week, { jobs: week.plan.jobs.toSpliced(index, 1) });

export const bench = (week: Week, hero: UnitId): Week => byDay(week, { bench: [hero, ...week.plan.bench] });

export const handOn = (week: Week, rumor: string, to: UnitId): Week =>
  byDay(week, { items: { ...week.plan.items, [rumor]: to } });

/** The town as today's plan would leave it. */
export function townAtDusk({ town, plan, stage }: Week): Town {
  if (stage !== 'day') return town;
  const dusk = afterJobs(town, plan.jobs);
  for (const { rumor } of itemsOf(dusk)) {
    const to = teamOf(dusk).find(({ id }) => id === plan.items[rumor]);
    if (to) dusk.rumors[rumor] = `held:${to.id}`;
  }
  return dusk;
}

/** Makes the plan final. */
export const nightfall = (week: Week): Week =>
  week.stage === 'day' ? { ...week, stage: 'night', town: townAtDusk(week) } : week;
