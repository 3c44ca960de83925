import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { parseScenario, runScenario } from '../engine/app';
import { CALLERS_FOLDER, callersPath, command, HELP, messageOf } from './options';

const MAX_BYTES = 5_000_000;
const USAGE =
  'Usage: npm run -s scenario -- FILE...\nRuns scenario files (docs/contributing/scenarios.md) and prints each failure.';

function textAt(path: string): string {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text; save it as UTF-8');
  return new TextDecoder().decode(bytes);
}

function readScenarios(path: string): unknown[] {
  if (statSync(path).size > MAX_BYTES) throw new Error('it is larger than 5 MB');
  return [JSON.parse(textAt(path))].flat();
}

/** The failures of each scenario in a file. */
function check(path: string): string[][] {
  let scenarios: unknown[];
  try {
    scenarios = readScenarios(callersPath(path));
  } catch (error) {
    return [[`${path}: cannot be read as JSON: ${messageOf(error)}`]];
  }
  if (scenarios.length === 0) return [[`${path}: holds no scenario`]];
  return scenarios.map((given, index) => {
    const parsed = parseScenario(given);
    if (!parsed.ok) return [`${path}, scenario ${index + 1}: ${parsed.problem}`];
    const { failures } = runScenario(parsed.scenario);
    return failures.map(
      ({ step, expected, found }) => `${parsed.scenario.title}: step ${step}: expected ${expected}, found ${found}`,
    );
  });
}

/** The shells of Windows leave `*` to the command. */
function expand(given: string): string[] {
  if (!given.includes('*') || existsSync(callersPath(given))) return [given];
  const found = globSync(given.replaceAll(sep, '/'), { cwd: CALLERS_FOLDER, expandDirectories: false });
  return found.length > 0 ? found.sort() : [given];
}

function readOptions() {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: HELP });
  if (positionals.length === 0 && !values.help) throw new Error('Name at least one file.');
  return { ...values, files: positionals.flatMap(expand) };
}

command(USAGE, readOptions, ({ files }) => {
  const results = files.flatMap(check);
  const failed = results.filter((failures) => failures.length > 0).length;
  // A title or a JSON error may span lines, and a failure is one.
  for (const failure of results.flat()) console.log(failure.replace(/\s*[\r\n]\s*/g, ' '));
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});
