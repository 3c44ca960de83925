import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { luckOf } from '../../src/cli/soak/luck';
import { parseScenario, readState, runScenario, viewOf } from '../../src/engine/app';
import { mangle } from './mangle';
import { npmRun } from './npm';

const folder = mkdtempSync(join(tmpdir(), 'scenarios-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  const path = join(folder, name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return name;
}

function command(...given) {
  const { stdout, stderr, status } = npmRun('scenario', given, folder);
  return { lines: stdout.trimEnd().split('\n'), stderr, status };
}

const FORAGE = { type: 'forage', unit: 'folk' };
const FOLK = { is: 'civilians', at: 'forest-3', strength: [4, 2] };
const GOOD = {
  format: 1,
  title: 'Harvest',
  setup: { level: 2, modules: [] },
  position: { actions: 1, units: { folk: FOLK } },
  dice: [6],
  script: [{ do: FORAGE }, { expect: { supplies: 2 } }, { refuse: FORAGE, rule: 'action.pay' }],
};

describe('the command', () => {
  test('counts the scenarios of all its files, however they were saved, and exits with 0', () => {
    const pretty = JSON.stringify(GOOD, null, '\t');
    const files = [
      file('one.json', GOOD),
      file('a list.json', [GOOD, GOOD]),
      file('windows.json', `\uFEFF${pretty.replaceAll('\n', '\r\n')}\r\n`),
    ];
    expect(command(...files)).toEqual({ lines: ['4 passed, 0 failed'], stderr: '', status: 0 });
  });

  test('prints one line for each failure and each unreadable file, goes on, and exits with 1', () => {
    const wrong = { ...GOOD, title: 'Two\nwrong', script: [{ do: FORAGE }, { expect: { supplies: 1, ammo: 1 } }] };
    const { lines, stderr, status } = command(
      file('wrong.json', [wrong, GOOD, { ...GOOD, format: 2 }]),
      'missing.json',
      file('comma.json', '[\n  {},\n]\n'),
      file('wide.json', Buffer.from(JSON.stringify(GOOD), 'utf16le')),
      file('latin.json', Buffer.from(JSON.stringify({ ...GOOD, title: 'Mühle' }), 'latin1')),
      file('huge.json', ' '.repeat(5_000_001)),
      file('none.json', []),
    );
    expect(lines).toEqual([
      'Two wrong: step 2: expected supplies = 1, found 2',
      'Two wrong: step 2: expected ammo = 1, found 0',
      'wrong.json, scenario 3: format should be 1.',
      expect.stringMatching(/^missing.json: .*no such file/),
      expect.stringMatching(/^comma.json: cannot be read as JSON/),
      expect.stringMatching(/^wide.json: .*save it as UTF-8/),
      expect.stringMatching(/^latin.json: .*save it as UTF-8/),
      expect.stringMatching(/^huge.json: .*larger than 5 MB/),
      'none.json: holds no scenario',
      '1 passed, 8 failed',
    ]);
    expect([stderr, status]).toEqual(['', 1]);
  });

  test('takes whole paths, and expands a * that the shell left alone', () => {
    const whole = join(folder, file('star-1.json', GOOD));
    file('star-2.json', GOOD);
    expect(command(whole, 'star-*.json').lines).toEqual(['3 passed, 0 failed']);
  });

  test('says how to use it when it has no file', () => {
    expect(command()).toMatchObject({ stderr: expect.stringContaining('Usage'), status: 2 });
  });
});

/** The first thing that is wrong with a variant of the good scenario, as the command would put it. */
function problemOf(changes) {
  const parsed = parseScenario({ ...GOOD, ...changes });
  if (!parsed.ok) return parsed.problem;
  const [failure] = runScenario(parsed.scenario).failures;
  return failure && `${failure.step}: ${failure.expected}; ${failure.found}`;
}

describe('a scenario', () => {
  const placing = (units, more = {}) => ({ position: { units, ...more }, script: [], dice: [] });
  /** Two hungry units, so that ending the phase asks who takes the Hit. */
  const hungry = (...script) => ({
    ...placing({ folk: FOLK, other: FOLK }, { events: [{ eat: 1 }] }),
    script,
  });
  const endPhase = { do: { type: 'end-phase' } };

  test.each([
    ['a refused action', { script: [{ do: FORAGE }, { do: FORAGE }] }, /^2: .*to be accepted; action.pay/],
    ['a malformed action', { script: [{ do: { type: 'forage' } }] }, /^1: .*no action: unit/],
    ['an action that is not refused', { script: [{ refuse: FORAGE }] }, /^1: .*it accepted/],
    ['another rule', { script: [{ do: FORAGE }, { refuse: FORAGE, rule: 'train.line' }] }, /^2: .*; action.pay/],
    ['a path that does not exist', { script: [{ expect: { 'units.nobody.at': null } }] }, /^1: .*; nothing/],
    ['a misspelt step', { script: [{ check: {} }] }, /^1: do, refuse or expect/],
    ['dice left over', { dice: [6, 6] }, /2 dice rolled; 1/],
    ['too few dice', { dice: [] }, /^1: 0 dice rolled; 1/],
    ['a roll with no dice listed', { dice: undefined }, /^1: 0 dice rolled; 1/],
    ['a die of 7', { dice: [7] }, /dice.0 should be at most 6/],
    ['an unanswered decision', hungry(endPhase), /^1: an answer to .*; none of folk, other/],
    ['a misspelt key of the setup', { setup: { ...GOOD.setup, player: 2 } }, /setup has an unknown key, player/],
    ['a misspelt script', { scirpt: [] }, /key "scirpt".*"script"/],
    ['a misspelt check', { script: [{ Expct: { ammo: 9 } }] }, /Step 1 has a key "Expct".*"expect"/],
    ['a misspelt key of the position', { position: { suplies: 2 } }, /position has an unknown key, suplies/],
    ['an unknown unit', placing({ nobody: { at: 'center' } }), /^0: .*"nobody"/],
    ['a space of a higher level', placing({ folk: { ...FOLK, at: 'tunnel-1' } }), /^0: .*no such place/],
    ['a crowded space', placing({ a: FOLK, b: FOLK, c: FOLK }), /^0: .*too many units in The Farm/],
    ['an unknown card', placing({}, { hand: ['joker'] }), /^0: .*no Story card "joker"/],
  ])('fails on %s', (_, changes, problem) => expect(problemOf(changes)).toMatch(problem));

  test.each([
    ['answers that are not offered, or left over', hungry({ ...endPhase, choose: ['x', 'other', 'folk'] })],
    [
      'a decision left open by `stop`',
      hungry({ ...endPhase, stop: true }, { expect: { phase: 'eat' } }, { do: { type: 'choose', option: 'other' } }),
    ],
  ])('passes with %s', (_, changes) => {
    const script = [...changes.script, { expect: { 'units.other.hits': 1, 'units.folk.hits': 0, phase: 'action' } }];
    expect(problemOf({ ...changes, script })).toBeUndefined();
  });

  test('without a position is set up as usual, and may roll freely', () => {
    const script = [{ expect: { round: 1, 'units.sheriff-hunt.at': 'center' } }];
    const setup = { ...GOOD.setup, heroes: ['sheriff-hunt', 'deputy-schmidt', 'pickles', 'captain-piazza'] };
    expect(problemOf({ setup, position: undefined, dice: undefined, script })).toBeUndefined();
  });
});

test('a mangled scenario is refused in words, or runs to a game that can be shown and saved', () => {
  const samples = ['base', 'levels', 'rumors', 'trains'].flatMap((name) =>
    JSON.parse(readFileSync(`tests/scenarios/${name}.json`, 'utf8')),
  );
  const fates = { unread: 0, impossible: 0, run: 0 };
  for (let seed = 0; seed < 800; seed++) {
    const parsed = parseScenario(mangle(samples[seed % samples.length], luckOf(seed)));
    const run = parsed.ok && runScenario(parsed.scenario);
    fates[!run ? 'unread' : run.state ? 'run' : 'impossible']++;
    if (!run?.state) expect(parsed.problem ?? run.failures[0].found).toMatch(/\w.*\.$/);
    else expect([viewOf(run.state).round > 0, readState(run.state).problem]).toEqual([true, undefined]);
  }
  expect(Math.min(...Object.values(fates))).toBeGreaterThan(40);
});
