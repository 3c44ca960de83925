import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { playOut } from '../advisor';
import { passPhase } from '../advisor/habits';
import { wins } from '../advisor/rate';
import { type DailyNight, dailyGame, daysAfter, FIRST_DATE, nightOn, seedOn } from '../campaign/daily/daily';
import { midweekNight } from '../campaign/daily/midweek';
import { YEAR } from '../campaign/daily/year';
import { directPath, type GameState } from '../engine/app';
import { onAllCores, seedsFrom } from './cores';
import { command, HELP, wholeNumber } from './options';

const USAGE = `Usage: npm run -s record:daily -- [options]
Chooses the year of daily Nights. A released year must never be chosen again.
  --check DAYS   chooses nothing: plays 12 other deals of so many days, by the advisor and by ending every phase at once
  --cores N      default all`;

const DAYS = 365;
const FILE = 'src/campaign/daily/year.json';
/** A Night is kept once the quick advisor has won it this often, before it has lost it that often. */
const [WINS, LOSSES] = [4, 2];
const IDLE_DEALS = 200;
const CHECKED_DEALS = 12;

function winsIdly(start: GameState): boolean {
  const table = directPath(start);
  while (!table.world.ending && passPhase(table));
  return table.world.ending?.outcome === 'won';
}

function isFair(night: DailyNight, date: string): boolean {
  let [won, lost] = [0, 0];
  while (won < WINS && lost < LOSSES) wins(dailyGame(night, 1000 + won + lost)) ? won++ : lost++;
  return (
    won === WINS && ![seedOn(date), ...seedsFrom(1000, IDLE_DEALS)].some((seed) => winsIdly(dailyGame(night, seed)))
  );
}

/** After this many unfair Nights, a day tries the next kind of errand. */
const PATIENCE = 6;

function choose(day: number): DailyNight {
  for (let attempt = 0; ; attempt++) {
    const night = midweekNight(day * 1000 + attempt, day + 4 * Math.floor(attempt / PATIENCE));
    if (isFair(night, daysAfter(FIRST_DATE, day))) return night;
  }
}

function check(day: number): string {
  const date = daysAfter(FIRST_DATE, day);
  const night = nightOn(YEAR, date);
  const deals = seedsFrom(1, CHECKED_DEALS).map((seed) => dailyGame(night, seed));
  const won = deals.filter((deal) => playOut(deal).world.ending?.outcome === 'won').length;
  return `${date} ${night.kind}: the advisor won ${won} of ${CHECKED_DEALS}, and an idle player ${deals.filter(winsIdly).length}`;
}

const hire = onAllCores(import.meta.url, ({ checking, day }: { checking: boolean; day: number }) =>
  checking ? check(day) : JSON.stringify(choose(day)),
);

function readOptions() {
  const { values } = parseArgs({
    options: { check: { type: 'string' }, cores: { type: 'string', default: `${availableParallelism()}` }, ...HELP },
  });
  const checked = values.check === undefined ? 0 : wholeNumber('check', values.check, 1, DAYS);
  return { ...values, checked, cores: wholeNumber('cores', values.cores, 1, 1024) };
}

if (hire)
  command(USAGE, readOptions, async ({ checked, cores }) => {
    const lines: string[] = [];
    const crew = hire(cores);
    const tasks = seedsFrom(0, checked || DAYS).map((day) => ({ checking: checked > 0, day }));
    await crew.share(tasks, (line) => (checked ? console.log(line) : lines.push(line)));
    await crew.stop();
    if (!checked) writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
  });
