import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { interval95 } from '../../src/cli/simulate/results';
import { difficultyOf } from '../../src/ui/advisor/Difficulty';
import { WIN_RATES } from '../../src/ui/advisor/win-rates';
import { roman } from '../../src/ui/controls/words';

const percent = (share) => Math.round(100 * share);

test('the win rates of the setup screen are those of the manual', () => {
  const documented = readFileSync('docs/performance.md', 'utf8')
    .split('\n')
    .filter((line) => /^\| (Basic|[IV]+) /.test(line))
    .map((line) => line.split(/\s*\|\s*/).slice(1, 7));
  expect(documented).toEqual(
    WIN_RATES.map(({ level, modules, easier, wins, games }) => [
      roman(level) || 'Basic',
      modules.join(',') || 'none',
      easier ? 'easier-night' : 'by the book',
      `${wins} of ${games}`,
      `${percent(wins / games)}%`,
      `${interval95(wins, games).map(percent).join('–')}%`,
    ]),
  );
});

test.each([0, 1, 2, 3, 4, 5])('Level %i has a difficulty with and without an easier night', (level) => {
  for (const houseRules of [[], ['easier-night']])
    expect(difficultyOf({ level, modules: level > 1 ? ['trains', 'rumors'] : [], houseRules })?.text).toMatch(
      /standard length\)\.$/,
    );
});

test('a choice of modules that was not measured says whose figure it shows', () => {
  expect(difficultyOf({ level: 2, modules: ['trains'] })?.text).toMatch(/standard length\)/);
  expect(difficultyOf({ level: 5, modules: ['trains'] })?.text).toContain('with Rumor Mill)');
  const plain = difficultyOf({ level: 2, modules: [] });
  expect(difficultyOf({ level: 2, modules: ['expansion-1', 'expansion-2'] })).toEqual({
    word: plain.word,
    text: plain.text.replace(')', ', without Expansion 1 and Expansion 2)'),
  });
});

test('a game with extra rumors says that its figure is from games without them', () => {
  const choices = { level: 2, modules: ['trains', 'rumors'] };
  expect(difficultyOf(choices).text).not.toContain('extra rumors');
  expect(difficultyOf({ ...choices, houseRules: ['word-gets-around'] }).text).toContain('before the extra rumors');
});
