import { addJob, chooseErrand, draft, handOn, nightfall, teamSize, townAtDusk } from '../../campaign/week/day';
import { afterJobs, JOBS, jobsIn } from '../../campaign/week/jobs';
import { errandOf } from '../../campaign/week/tonight';
import { chaosToSpare, heroesOf, itemsOf, membersOf, teamOf } from '../../campaign/week/town';
import { type Job, type Reward, SUNDAY, type Town, type Week } from '../../campaign/week/week';
import { type Chance, distanceOf, isZed, shuffled, total, trackOf } from '../../engine/app';

export const LIKINGS = [
  'recruit',
  'rumor',
  'fires',
  'medicine',
  'train',
  'stores',
  'rerail',
  'douse',
  'heal',
  'barricade',
  'arm',
  'post',
] as const satisfies (Reward['is'] | Job['is'])[];

export interface Habits {
  without: readonly string[];
  /** The kind of reward or job that is taken whenever it can be. */
  always?: (typeof LIKINGS)[number] | undefined;
}

/** Supplies that are kept for the Night's meals. */
const LARDER = 3;

/** How much Strength walks toward a place, the nearest counting most. */
function pressureOn(week: Week, place: string): number {
  const zeds = membersOf(errandOf(week)).filter(
    ({ role, at }) => role && isZed({ role }) && trackOf(at) === trackOf(place),
  );
  const gaps = zeds.map(({ at, strength }) => [distanceOf(at) - distanceOf(place), strength?.[0] ?? 8] as const);
  return gaps.some(([gap]) => gap <= 0)
    ? 0
    : total(gaps.map(([gap, strength]) => strength / (gap + 1))) / (1 + distanceOf(place) / 4);
}

function worthOf(week: Week, town: Town, job: Job, { without }: Habits): number {
  switch (job.is) {
    case 'rerail':
      return without.includes('trains') ? 0 : 9;
    case 'douse':
      return 11 - 1.5 * chaosToSpare(town) - distanceOf(job.place) / 10;
    case 'heal':
      return 2 * total(teamOf(town).map(({ hits = 0 }) => hits));
    case 'arm':
      return 4;
    case 'barricade':
      return pressureOn(week, job.place) - 1;
    case 'post':
      return Math.min(1, pressureOn(week, job.place) / 10) * (town.units[job.unit]?.strength ? 1 : 0.5);
  }
}

function withJobs(start: Week, habits: Habits): Week {
  const town = afterJobs(start.town, start.plan.jobs);
  const larder = start.day === SUNDAY ? LARDER + 2 : LARDER;
  const rated = jobsIn(town).map((job) => {
    const worth = worthOf(start, town, job, habits);
    const { cost } = JOBS[job.is];
    return {
      job,
      worth:
        job.is === habits.always ? 100 + worth : cost > 0 && town.supplies - cost < larder && worth < 8 ? 0 : worth,
    };
  });
  for (const { job } of rated.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)) {
    const week = addJob(start, job);
    if (week !== start) return withJobs(week, habits);
  }
  return start;
}

export const draftAtRandom = (week: Week, chance: Chance): Week =>
  draft(week, shuffled(chance, week.candidates).slice(0, teamSize(week)));

/** A simple day: any errand that the player could use the reward of, jobs by rule of thumb, and items to those who fight. */
export function spendDay(morning: Week, chance: Chance, habits: Habits): Week {
  const useless: Reward['is'][] = habits.without.map((module) => (module === 'trains' ? 'train' : 'rumor'));
  const liking = (index: number) => {
    const [reward] = morning.errands[index]?.rewards ?? [];
    return !reward ? 0 : Number(reward.is === habits.always) - Number(useless.includes(reward.is));
  };
  const [errand = 0] = shuffled(chance, [...morning.errands.keys()]).sort((a, b) => liking(b) - liking(a));
  let week = withJobs(chooseErrand(morning, errand), habits);
  const [fighter] = heroesOf(week.town).filter(({ id }) => !week.plan.bench.includes(id));
  for (const { rumor, holder } of itemsOf(townAtDusk(week)))
    if (fighter && week.plan.bench.includes(holder)) week = handOn(week, rumor, fighter.id);
  return nightfall(week);
}
