import { entries, promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { viewOf } from '../../engine/app';
import { modeOf } from '../modes/all-modes';
import type { Session } from '../session';
import { openStore } from './database';
import type { Save } from './write';

/** Kept apart from the games, so that deleting or rewinding one leaves the record as it was. */
const results = openStore('rumors-and-rails-record', 'results');

export const resultSchema = z.object({
  /** With the seed, this tells which game it is, through every copy and export. */
  began: z.number(),
  seed: z.number(),
  /** The oldest results have none of these three: see `modeIdOf`. */
  mode: z.optional(z.string()),
  title: z.optional(z.string()),
  modules: z.optional(z.array(z.string())),
  stars: z.optional(z.int()),
  level: z.int().check(z.minimum(0)),
  won: z.boolean(),
  score: z.int(),
  houseRules: z.boolean(),
  rewound: z.boolean(),
  day: z.nullable(z.string()),
  played: z.number(),
  /** How many actions and log lines it took, which tells two runs of a game apart. The oldest results have none. */
  run: z.optional(z.string()),
  /** The game, or the day's game, had a result already. */
  later: z._default(z.boolean(), false),
});

export type Result = z.infer<typeof resultSchema>;

export const modeIdOf = ({ mode, day }: Result) => mode ?? (day ? 'daily-game' : 'full');

const isSameGame = (one: Result, other: Result) =>
  one.began === other.began && one.seed === other.seed && one.rewound === other.rewound;

const isSameRun = (one: Result, other: Result) =>
  isSameGame(one, other) &&
  one.won === other.won &&
  one.score === other.score &&
  (!one.run || !other.run || one.run === other.run);

/** Whether `other` makes `one` a later run. A day's first try may still have a rewound ending beside it. */
const isRival = (one: Result, other: Result) =>
  isSameGame(one, other) ||
  (one.day !== null && one.day === other.day && modeIdOf(one) === modeIdOf(other) && (other.rewound || !one.rewound));

const placed = (result: Result, known: Result[]): Result => ({
  ...result,
  later: result.later || known.some((other) => !other.later && isRival(result, other)),
});

/** Oldest first. The oldest results name their game only in their key, and do not say which came later. */
function readResults(stored: [IDBValidKey | undefined, unknown][]): Result[] {
  const read = stored.flatMap(([key, value]) => {
    const [began, seed] = Array.isArray(key) ? key : [];
    return resultSchema.safeParse(Object.assign({ began, seed }, value)).data ?? [];
  });
  const known: Result[] = [];
  for (const result of read.sort((one, other) => one.played - other.played)) known.push(placed(result, known));
  return known;
}

export const loadResults = async () => readResults(await entries<IDBValidKey, unknown>(results));

/** Adds the runs that the record lacks and says how many. No result that is there ever changes. */
export function mergeResults(given: Result[]): Promise<number> {
  return results('readwrite', async (store) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys()),
      promisifyRequest<unknown[]>(store.getAll()),
    ]);
    const known = readResults(values.map((value, at) => [keys[at], value]));
    const before = known.length;
    for (const result of given) {
      if (known.some((other) => isSameRun(result, other))) continue;
      const { began, seed, rewound, won, score, run = '' } = result;
      const added = placed(result, known);
      store.put(added, [began, seed, Number(rewound), Number(won), score, run]);
      known.push(added);
    }
    await promisifyRequest(store.transaction);
    return known.length - before;
  });
}

export const runOf = ({ actions, log }: Session) => `${actions.length}/${log.length}`;

/** A game's first result stands, once as played straight and once as rewound. Any other ending is a later run. */
export async function recordResult({ session, played }: Save) {
  const { ending, level, modules, houseRules } = viewOf(session.state);
  if (!ending) return;
  const { began, origin, rewound, setup } = session;
  const mode = modeOf(origin);
  if (mode.unrecorded) return;
  const result: Result = {
    began,
    seed: setup.seed ?? 0,
    mode: mode.id,
    title: mode.title(origin),
    level,
    modules: [...modules],
    won: ending.outcome === 'won',
    score: ending.score,
    houseRules: houseRules.length > 0,
    rewound,
    day: null,
    ...mode.result?.(origin, session),
    played,
    run: runOf(session),
    later: false,
  };
  await mergeResults([result]);
}

export async function tellMode(session: Session, key: string) {
  const { origin, rewound, state } = session;
  const mode = modeOf(origin);
  if (rewound) await mode.onRewound?.(origin, session, key);
  if (state.world.ending) await mode.onEnded?.(origin, session, key);
}

export interface Tally {
  wins: number;
  losses: number;
  /** The best score of any game, won or lost. */
  best: number | null;
}

export function tally(games: Result[]): Tally {
  const wins = games.filter(({ won }) => won).length;
  const best = games.length > 0 ? Math.max(...games.map(({ score }) => score)) : null;
  return { wins, losses: games.length - wins, best };
}
