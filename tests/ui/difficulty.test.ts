import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { interval95 } from '../../src/cli/simulate/results';
import { roman } from '../../src/ui/kit/controls/words';
import { difficultyOf } from '../../src/ui/modes/full/Difficulty';
import { withPlan } from '../../src/ui/modes/full/plans';
import { BLANK } from '../../src/ui/modes/full/setup-form';
import { WIN_RATES } from '../../src/ui/modes/full/win-rates';

const percent = (share) => Math.round(100 * share);

test('the win rates of the setup screen are those of the manual', () => {
  const manual = readFileSync('docs/contributing/performance.md', 'utf8');
  const documented = manual
    .split('\n')
    .filter((line) => /^\| (Basic|[IV]+) /.test(line))
    .map((line) => line.split(/\s*\|\s*/).slice(1, 7));
  expect(documented).toEqual(
    WIN_RATES.map(({ level, modules, houseRules, wins, games }) => [
      roman(level) || 'Basic',
      modules.join(',') || 'none',
      houseRules.join(',') || 'by the book',
      `${wins} of ${games}`,
      `${percent(wins / games)}%`,
      `${interval95(wins, games).map(percent).join('–')}%`,
    ]),
  );
});

test.each([
  ['book', 'Hard', '146 of 200'],
  ['hunt', 'Forgiving', '94 of 100'],
])('the plan %s is %s, by games of its own', (plan, word, games) => {
  expect(difficultyOf(withPlan(BLANK, plan))).toEqual({ word, text: expect.stringContaining(`won ${games} games`) });
});

test('every measured setup shows its own figure', () => {
  for (const { wins, games, ...choices } of WIN_RATES)
    expect(difficultyOf({ ...BLANK, ...choices }).text).toContain(`${wins} of ${games}`);
});

test.each([
  { level: 5, modules: ['trains'] },
  { modules: ['trains', 'rumors', 'expansion-1'] },
  { houseRules: ['easier-night', 'word-gets-around'] },
  { level: 3, houseRules: ['word-gets-around'] },
  { length: 'short' },
  { players: 2 },
  { heroes: ['sheriff-hunt', null, null, null] },
  { seed: '7' },
])('a setup that was not measured borrows no figure: %j', (choices) => {
  expect(difficultyOf({ ...BLANK, ...choices })).toBeUndefined();
});
