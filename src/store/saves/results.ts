import { createStore, set, values } from 'idb-keyval';
import * as z from 'zod/mini';
import { LEVELS, viewOf } from '../../engine';
import { dayOf } from './daily';
import type { Save } from './write';

/** Kept apart from the games, so that deleting or rewinding one leaves the record as it was. */
const results = createStore('rumors-and-rails-record', 'results');

const resultSchema = z.object({
  level: z.literal(LEVELS),
  won: z.boolean(),
  score: z.int(),
  houseRules: z.boolean(),
  rewound: z.boolean(),
  day: z.nullable(z.string()),
  played: z.number(),
});

export type Result = z.infer<typeof resultSchema>;

/** A game counts once as played straight and once as rewound, however often it is copied or finished. */
export async function recordResult({ session, played }: Save) {
  const { ending, level, houseRules } = viewOf(session.state);
  if (!ending || session.fromPosition) return;
  const { began, rewound, setup } = session;
  const won = ending.outcome === 'won';
  const result: Result = {
    level,
    won,
    score: ending.score,
    houseRules: houseRules.length > 0,
    rewound,
    day: dayOf(setup),
    played,
  };
  await set([began, setup.seed ?? 0, Number(rewound)], result, results);
}

export const loadResults = async (): Promise<Result[]> =>
  (await values<unknown>(results)).flatMap((stored) => resultSchema.safeParse(stored).data ?? []);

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
