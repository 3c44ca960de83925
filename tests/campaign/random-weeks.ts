import { daybreak, nextDay } from '../../src/campaign/week/dawn';
import { addJob, bench, chooseErrand, draft, handOn, newWeek, nightfall, teamSize } from '../../src/campaign/week/day';
import { jobsIn } from '../../src/campaign/week/jobs';
import { tonightsGame } from '../../src/campaign/week/tonight';
import { heroesOf, itemsOf, teamOf } from '../../src/campaign/week/town';
import { playAtRandom } from '../../src/cli/simulate/at-random';
import { chanceOf, shuffled } from '../../src/engine/app';

/**
 * Every stage of a Week of random choices. A town that falls is let off, since random play would never see Thursday.
 * That also makes towns that are far worse off than any player's.
 */
export function* randomWeek(seed: number) {
  const chance = chanceOf(-7 - seed);
  const any = (items) => shuffled(chance, items)[0];
  let week = newWeek({ seed, tier: seed % 6, players: 1 + ((seed >> 3) % 4) });
  yield week;
  week = draft(week, shuffled(chance, week.candidates).slice(0, teamSize(week)));
  while (week.stage === 'day') {
    for (const kind of shuffled(chance, ['rerail', 'douse', 'heal', 'barricade', 'arm', 'post'])) {
      const job = any(jobsIn(week.town).filter(({ is }) => is === kind));
      if (job) week = addJob(week, job);
    }
    for (const { rumor } of itemsOf(week.town)) week = handOn(week, rumor, any(teamOf(week.town)).id);
    week = chooseErrand(bench(week, any(heroesOf(week.town))?.id), any([0, 1, 2]));
    yield week;
    week = nightfall(week);
    const world = playAtRandom(tonightsGame(week), seed, [], () => {});
    week = daybreak(week, { world: { ...world, ending: { ...world.ending, outcome: 'won' } } });
    yield week;
    week = nextDay(week, any(week.dawns.at(-1).offered));
  }
}
