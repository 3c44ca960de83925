import { levelName } from '../../engine/app';
import { MODES, modeOf } from '../modes/all-modes';
import { allGames, gameText } from './library';
import { loadResults, modeIdOf, type Result, recordResult } from './results';

export const SHELVES = {
  'By the book': 'No house rules, no going back.',
  'House rules': 'Played with any house rule.',
  Rewound: 'Taken back past a roll, played on from a replay, or behind a copy that showed its cards.',
  'Later runs': 'A game, or a day’s game, that had a result already.',
};

function shelfOf({ later, rewound, houseRules }: Result): keyof typeof SHELVES {
  if (later) return 'Later runs';
  if (rewound) return 'Rewound';
  return houseRules ? 'House rules' : 'By the book';
}

/** The games with one title and the same modules make a row. Those of a date are counted together. */
function rowsOf(games: Result[]) {
  const rows = new Map<string, { title: string; level: number; modules: string[] | undefined; games: Result[] }>();
  for (const game of games) {
    const { level, modules, day } = game;
    const title = day ? 'All days' : (game.title ?? levelName(level));
    const key = JSON.stringify([title, level, modules?.toSorted()]);
    rows.set(key, { title, level, modules, games: [...(rows.get(key)?.games ?? []), game] });
  }
  const order = ({ title, level, games: [first] }: { title: string; level: number; games: Result[] }) =>
    first && modeIdOf(first) === 'full' ? `${level}` : title;
  return [...rows]
    .map(([key, row]) => ({ key, ...row }))
    .sort((one, other) => order(one).localeCompare(order(other), undefined, { numeric: true }));
}

/** A table for each way to play and each shelf that has a game. */
export const tablesOf = (results: Result[]) =>
  MODES.flatMap(({ id, name }) =>
    Object.entries(SHELVES).flatMap(([shelf, note]) => {
      const games = results.filter((result) => modeIdOf(result) === id && shelfOf(result) === shelf);
      return games.length > 0 ? { mode: name, shelf, note, games, rows: rowsOf(games) } : [];
    }),
  );

export type RecordTable = ReturnType<typeof tablesOf>[number];

/** Every result. Earlier releases recorded only full games, so any finished game that lacks one gets it now. */
export async function wholeRecord(): Promise<Result[]> {
  const known = await loadResults();
  for (const game of await allGames()) {
    if (!game.ok || !game.summary.ending || known.some(({ began }) => began === game.summary.began)) continue;
    if (modeOf(game.summary.origin).unrecorded) continue;
    const reading = (await import('./read')).readStored((await gameText(game.key)) ?? '');
    // Full storage must not hide the results that are there.
    if (reading.ok) await recordResult(reading.save).catch(() => undefined);
  }
  return loadResults();
}
