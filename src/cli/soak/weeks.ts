import { daybreak, nextDay } from '../../campaign/week/dawn';
import { addJob, bench, chooseErrand, draft, handOn, newWeek, nightfall, teamSize } from '../../campaign/week/day';
import { JOBS, jobsIn } from '../../campaign/week/jobs';
import { MOST_HEROES } from '../../campaign/week/rewards';
import { tonightsGame } from '../../campaign/week/tonight';
import { chaosToSpare, firesOf, heroesOf, itemsOf, teamOf } from '../../campaign/week/town';
import type { Week } from '../../campaign/week/week';
import { chanceOf, doubtsAbout, goalFlaws, isZed, must, SPACES, shuffled, viewOf } from '../../engine/app';
import { playAtRandom } from '../simulate/at-random';

/**
 * Every stage of a Week of random choices. A town that falls is let off, since random play would never see Thursday.
 * That also makes towns that are far worse off than any player's.
 */
export function* randomWeek(seed: number): Generator<Week> {
  const chance = chanceOf(-7 - seed);
  const any = <Item>(items: readonly Item[]) => shuffled(chance, items)[0];
  let week = newWeek({ seed, tier: seed % 6, players: 1 + ((seed >> 3) % 4) });
  yield week;
  week = draft(week, shuffled(chance, week.candidates).slice(0, teamSize(week)));
  while (week.stage === 'day') {
    for (const kind of shuffled(chance, Object.keys(JOBS))) {
      const job = any(jobsIn(week.town).filter(({ is }) => is === kind));
      if (job) week = addJob(week, job);
    }
    for (const { rumor } of itemsOf(week.town)) week = handOn(week, rumor, any(teamOf(week.town))?.id ?? '');
    week = chooseErrand(bench(week, any(heroesOf(week.town))?.id ?? ''), any([0, 1, 2]) ?? 0);
    yield week;
    week = nightfall(week);
    const world = playAtRandom(tonightsGame(week), seed, [], () => {});
    week = daybreak(week, { world: { ...world, ending: { ...must(world.ending, 'an ending'), outcome: 'won' } } });
    yield week;
    week = nextDay(week, any(week.dawns.at(-1)?.offered ?? []));
  }
}

function* nightProblems(week: Week, errand: number): Generator<string> {
  const state = tonightsGame(chooseErrand(week, errand));
  const { goals, pieces, spaces, timeLeft } = viewOf(state);
  yield* doubtsAbout(state).map(({ message }) => message);
  yield* goalFlaws(state);
  if (goals.at(-1)?.status !== 'open') yield 'the errand is decided before it begins';
  const { aim } = must(week.errands[errand], 'an errand');
  const markers = firesOf(week.town).length + chaosToSpare(week.town);
  if (aim.is === 'chaos' && aim.most >= markers) yield 'the errand cannot be missed';
  if (timeLeft?.rounds !== week.errands[errand]?.rounds) yield 'the Night has another length than its errand says';
  if (pieces.filter(({ role, at }) => role === 'hero' && SPACES.has(at)).length > MOST_HEROES) yield 'too many Heroes';
  const ruins = spaces.filter(({ markers }) => markers.includes('destroyed-bridge')).map(({ id }) => id);
  if (pieces.some((piece) => !isZed(piece) && ruins.includes(piece.at))) yield 'someone stands on the ruined bridge';
  const taken = pieces.filter(isZed).map(({ at }) => at);
  if (spaces.some(({ id, named, markers }) => named && taken.includes(id) && !markers.includes('chaos')))
    yield 'the Night opens by costing Chaos';
}

/** What is wrong with a stage of a Week. A position that the engine refuses is thrown. */
export function* weekProblems(week: Week): Generator<string> {
  const found = week.dawns.flatMap(({ found, picked }) => [...found, ...(picked ? [picked] : [])]);
  if (new Set(found).size < found.length) yield 'a rumor is found twice';
  if (week.stage !== 'day') return;
  if (new Set(week.errands.map(({ kind }) => kind)).size !== 3) yield 'the day lacks three different errands';
  if (week.errands.filter(({ dangerous }) => dangerous).length !== 1) yield 'not one errand is the dangerous one';
  for (const errand of week.errands.keys()) yield* nightProblems(week, errand);
}
