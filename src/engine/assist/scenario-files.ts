import type * as z from 'zod/mini';
import { parseScenario, type Scenario } from '../api/scenario/format';
import { sayProblem } from '../api/schema/problem';

/** `07-stations.json` is `stations`: the number only sorts, so progress outlives a new order. */
export const idOf = (path: string) => path.replace(/^.*\/|\.json$/g, '').replace(/^\d+-/, '');

/** A scenario, and the keys that a lesson or puzzle adds to it. Throws, naming the file, if either is wrong. */
export function readScenario<Added>(path: string, given: unknown, added: z.ZodMiniType<Added>): [Scenario, Added] {
  const parsed = parseScenario(given);
  if (!parsed.ok) throw new Error(`${path}: ${parsed.problem}`);
  const more = added.safeParse(given);
  if (!more.success) throw new Error(`${path}: ${sayProblem(more.error, 'The scenario')}.`);
  return [parsed.scenario, more.data];
}

/** Reads files, given by path, in the order of their names. */
export const readAll = <Read>(files: Record<string, unknown>, read: (path: string, given: unknown) => Read): Read[] =>
  Object.keys(files)
    .sort()
    .map((path) => read(path, files[path]));
