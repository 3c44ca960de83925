import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAction, legalActions, parseScenario, runScenario } from '../../../src/engine/app';
import { roundStart, sessionAt } from '../../../src/store/history';
import { readFile } from '../../../src/store/saves/read';
import { undone } from '../../../src/store/session';
import { fileOf, moments, sansId, textOf } from './games';

const game = moments({ level: 5, players: 2 }, 2, 25);
const resting = game.findLast(({ state }) => !state.decision && !state.world.ending);
const deciding = game.findLast(({ state }) => state.decision);
const text = textOf(resting, 'Zoë’s “night”');
const read = (content) => readFile(new Blob([content]));

function edited(edit) {
  const file = fileOf(resting);
  edit(file, file.snapshot.world);
  return JSON.stringify(file);
}

test.each([
  ['nothing', '', /empty/],
  ['prose', 'Dear diary', /not a JSON file/],
  ['a picture', readFileSync('public/icon-192.png'), /not UTF-8 text/],
  ['Latin-1', Buffer.from(textOf(resting, 'Zoë'), 'latin1'), /not UTF-8 text/],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), /not UTF-8 text/],
  ['broken JSON', text.replace('"version":', '"version"'), /JSON is broken/],
  ['other JSON', '{"format":1,"title":"A scenario"}', /not a saved game/],
  ['a list', '[]', /not a saved game/],
  [
    'a newer format',
    edited((file) => Object.assign(file, { version: 99, actions: 'new' })),
    /newer version.*format 99/,
  ],
  ['a version in quotes', edited((file) => Object.assign(file, { version: '1' })), /version should be of type number/],
  ['over 5 MB', text + ' '.repeat(5_000_000), /larger than 5 MB/],
  ['absurd nesting', '['.repeat(2_000_000), /nested more than 40 levels/],
  ['no snapshot', edited((file) => delete file.snapshot), /snapshot should be/],
  ['a malformed action', edited((file) => file.actions.unshift({ type: 'dance' })), /actions\.0/],
  ['an unknown card', edited((_, world) => world.events.push('alien-picnic')), /no Event card "alien-picnic"/],
  ['an unknown unit', edited((_, world) => Object.assign(world.units[0], { is: 'dragon' })), /"dragon"/],
  ['an unknown place', edited((_, world) => Object.assign(world.units[0], { at: 'moon' })), /cannot be at "moon"/],
  ['too much Ammo', edited((_, world) => Object.assign(world, { ammo: 999 })), /ammo should be at most/],
  ['another setup', edited((file) => file.setup.seed++), /setup is not that of its game/],
  ['a missing player', edited((file) => file.names.pop()), /one name for each player/],
  ['lost actions', edited((file) => file.actions.splice(0)), /checkpoints do not fit/],
  ['a log without words', edited((file) => file.log.words.splice(0)), /In the log/],
])('a file with %s is refused with its cause', async (_, content, cause) => {
  expect((await read(content)).problem).toMatch(cause);
});

test('a file cut off anywhere is called cut off', async () => {
  const bytes = Buffer.from(text);
  const inALetter = bytes.indexOf('ë') + 1;
  for (const end of [
    inALetter,
    bytes.length - 1,
    ...fc.sample(fc.integer({ min: 1, max: bytes.length - 1 }), { seed: 1 }),
  ]) {
    expect((await read(bytes.subarray(0, end))).problem).toMatch(/cut off/);
  }
});

test.each([
  ['a byte-order mark', `\uFEFF${text}`],
  ['indents and CRLF', `${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`],
])('a file with %s reads as the clean one', async (_, content) => {
  const { save } = await read(content);
  expect(save.name).toBe('Zoë’s “night”');
  expect(sansId(save.session)).toEqual(sansId(resting));
});

const pathsOf = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])])
    : [];
const at = (value, path) => path.reduce((inner, key) => inner?.[key], value);

/** The value with a few of its parts taken out, or swapped for junk or for other parts. Each kind of part is as likely. */
function mutants(original) {
  const kinds = new Map();
  for (const path of pathsOf(original)) {
    const kind = path
      .join('.')
      .replace(/\d+/g, '')
      .replace(/(change).*/, '$1');
    kinds.set(kind, [...(kinds.get(kind) ?? []), path].slice(-60));
  }
  const paths = fc.oneof(...[...kinds.values()].map((some) => fc.constantFrom(...some)));
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, true, -1, 0, 1, 3, 1e9, 0.5, '', '__proto__', 'constructor', [], {}),
    fc.jsonValue({ maxDepth: 2 }),
    paths.map((path) => at(original, path)),
  );
  return fc.array(fc.tuple(paths, junk), { minLength: 1, maxLength: 2 }).map((edits) => {
    const mutant = structuredClone(original);
    for (const [path, value] of edits) {
      const parent = at(mutant, path.slice(0, -1));
      if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(mutant);
  });
}

const FUZZ = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
  endOnFailure: true,
};

test('fuzz: a mangled save is refused with a cause, or plays, undoes and replays', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutants(fileOf(resting)), mutants(fileOf(deciding))), async (content) => {
      const reading = await read(content);
      seen.add(reading.ok);
      if (!reading.ok) return void expect(reading.problem).not.toMatch(/cannot be opened/);
      const { session } = reading.save;
      expect(applyAction(session.state, legalActions(session.state).at(-1)).ok).toBe(true);
      expect(undone(session).state.world).toBeDefined();
      sessionAt(session, 0);
      roundStart(session, 1);
    }),
    FUZZ,
  );
  expect(seen.size).toBe(2);
});

test('fuzz: a mangled scenario is refused with a cause, or runs to a verdict', () => {
  const scenarios = readdirSync('tests/scenarios')
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(`tests/scenarios/${name}`, 'utf8')))
    .filter((_, index) => index % 8 === 0);
  const seen = new Set();
  fc.assert(
    fc.property(fc.oneof(...scenarios.map(mutants)), (content) => {
      const parsed = parseScenario(JSON.parse(content));
      seen.add(parsed.ok);
      if (parsed.ok) expect(runScenario(parsed.scenario).failures).toBeInstanceOf(Array);
      else expect(parsed.problem).toMatch(/should be|has /);
    }),
    { ...FUZZ, numRuns: 5 * FUZZ.numRuns },
  );
  expect(seen.size).toBe(2);
});
