import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseScenario, runScenario } from '../engine';

const MAX_BYTES = 5_000_000;
const USAGE = 'Usage: npm run -s scenario -- FILE...\nRuns scenario files (docs/scenarios.md) and prints each failure.';

function readScenarios(path: string): unknown[] {
  if (statSync(path).size > MAX_BYTES) throw new Error('it is larger than 5 MB');
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0')) throw new Error('it is not UTF-8 text; save it as UTF-8');
  return [JSON.parse(text)].flat();
}

/** The failures of each scenario in a file. */
function check(path: string): string[][] {
  let scenarios: unknown[];
  try {
    scenarios = readScenarios(path);
  } catch (error) {
    return [[`${path}: cannot be read as JSON: ${error instanceof Error ? error.message : error}`]];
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

const { positionals: files, values } = parseArgs({ strict: false, options: { help: { type: 'boolean', short: 'h' } } });
if (files.length === 0 || Object.keys(values).length > 0) {
  console.log(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else {
  const results = files.flatMap(check);
  const failed = results.filter((failures) => failures.length > 0).length;
  // A title or a JSON error may span lines, and a failure is one.
  for (const failure of results.flat()) console.log(failure.replace(/\s*[\r\n]\s*/g, ' '));
  console.log(`${results.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}
