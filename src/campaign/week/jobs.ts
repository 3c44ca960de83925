import { count, isSame, placeName } from '../../engine/app';
import { titleOf } from './errands/errand';
import { tierOf } from './tiers';
import { addCivilians, addMarker, campOf, douse, firesOf, fortOn, GROUND, teamOf, wrecksOf } from './town';
import type { Job, Town, Week } from './week';

export const JOBS: Record<Job['is'], { title: string; cost: number }> = {
  rerail: { title: 'Rerail a train', cost: 4 },
  douse: { title: 'Put out a fire', cost: 3 },
  heal: { title: 'Tend the wounded', cost: 2 },
  barricade: { title: 'Build a Barricade', cost: 2 },
  arm: { title: 'Arm Refugees', cost: 2 },
  post: { title: 'Post a guard', cost: 0 },
};

export const MILITIA: [number, number] = [3, 2];
const MOST_ON_A_SPACE = 2;
/** By day nobody builds further out than this many moves from Town Center. */
const BUILDING_REACH = 4;

const volunteerIn = (town: Town) => campOf(town).find(({ is }) => is === 'refugees');

/** Every job that this town has work for, whatever it costs. */
export function jobsIn(town: Town): Job[] {
  const team = teamOf(town);
  const posts = GROUND.filter(
    ({ id, kind }) => kind === 'town' && team.filter(({ at }) => at === id).length < MOST_ON_A_SPACE,
  );
  const sites = GROUND.filter(
    ({ id, track, distance }) =>
      distance <= BUILDING_REACH && !fortOn(town, track) && !town.markers[id]?.includes('destroyed-bridge'),
  );
  return [
    ...wrecksOf(town).map((train): Job => ({ is: 'rerail', train })),
    ...[...new Set(firesOf(town))].map((place): Job => ({ is: 'douse', place })),
    ...(team.some(({ hits }) => hits) ? [{ is: 'heal' } as const] : []),
    ...sites.map(({ id }): Job => ({ is: 'barricade', place: id })),
    ...(volunteerIn(town) ? [{ is: 'arm' } as const] : []),
    ...team.flatMap(({ id: unit, at }) =>
      at === 'center' ? posts.map(({ id }): Job => ({ is: 'post', unit, place: id })) : [],
    ),
  ];
}

export function doJob(town: Town, job: Job): void {
  const { units } = town;
  town.supplies -= JOBS[job.is].cost;
  if (job.is === 'rerail') units[job.train] = { at: 'center' };
  if (job.is === 'douse') douse(town, job.place);
  if (job.is === 'heal') for (const { id } of teamOf(town)) delete units[id]?.hits;
  if (job.is === 'barricade') addMarker(town, job.place, 'barricade');
  if (job.is === 'post') units[job.unit] = { ...units[job.unit], at: job.place };
  if (job.is === 'arm') {
    delete units[volunteerIn(town)?.id ?? ''];
    addCivilians(town, MILITIA);
  }
}

/** The town once these jobs are done. */
export function afterJobs(town: Town, jobs: readonly Job[]): Town {
  const after = structuredClone(town);
  for (const job of jobs) doJob(after, job);
  return after;
}

/** Why a job cannot be added to today's plan. */
export function jobRefusal(week: Week, job: Job): string | null {
  const { plan, errands } = week;
  const { jobs } = tierOf(week);
  const town = afterJobs(week.town, plan.jobs);
  const { cost } = JOBS[job.is];
  if (plan.jobs.length >= jobs) return `There is time for only ${count(jobs, 'job')} a day.`;
  if (!jobsIn(town).some((open) => isSame(open, job))) return 'There is no such work to do.';
  if (job.is === 'post' && (errands[plan.errand]?.away[job.unit] || plan.bench.includes(job.unit)))
    return `${titleOf(job.unit)} will not be in town tonight.`;
  return cost > town.supplies ? `That takes ${cost} Supplies, and the town has ${town.supplies}.` : null;
}

export function sayJob(job: Job, { units }: Town): string {
  switch (job.is) {
    case 'rerail':
      return `Rerail ${titleOf(job.train)}`;
    case 'douse':
      return `Put out a fire at ${placeName(job.place)}`;
    case 'barricade':
      return `Build a Barricade at ${placeName(job.place)}`;
    case 'post':
      return `Post ${titleOf(units[job.unit]?.is ?? job.unit)} at ${placeName(job.place)}`;
    case 'arm':
      return `Arm Refugees as Civilians ${MILITIA[0]}`;
    case 'heal':
      return JOBS.heal.title;
  }
}
