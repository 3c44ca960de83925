import { deckOf, LEVELS, lengthsOf, levelName } from '../api/packs';
import { SPACES, type Space, TRACK_NAMES } from '../rules/board/map';
import type { Combat, CombatResult } from '../rules/combat/combat-report';
import { FIGHT_COLUMNS, GUNFIRE_COLUMNS, ROW_TOTALS, tableOf } from '../rules/combat/tables';
import { TRACKS } from '../rules/words';

const combat = (kind: Combat['kind'], columns: string[], say: (result: CombatResult) => string) => [
  ['Roll', ...columns],
  ...tableOf(kind).map((row, index) => [ROW_TOTALS[index]?.join('–') ?? '', ...row.map(say)]),
];

const sayLandmark = ({ number, name, kind }: Space) =>
  `#${number} ${name}${kind === 'village' ? ' (Village)' : kind === 'town' ? ' (Town)' : ''}`;

/** The tables that the engine plays by, as text: headings, then rows. A star marks a fight that the Zeds lose. */
export const PRINTED_TABLES = {
  fight: combat(
    'hand-to-hand',
    FIGHT_COLUMNS,
    ({ dealt, taken, foesLose }) => `${dealt}/${taken}${foesLose ? '*' : ''}`,
  ),
  gunfire: combat('gunfire', GUNFIRE_COLUMNS, ({ dealt }) => String(dealt)),
  decks: [
    ['Game', 'Special', 'Normal'],
    ...LEVELS.flatMap((level) =>
      lengthsOf(level).map((length) => {
        const { special, normal } = deckOf(level, length);
        return [`${levelName(level)} ${length}`, special.join(', '), normal.join(', ')];
      }),
    ),
  ],
  map: [
    ['Track', 'From the outside in'],
    ...TRACKS.map((track) => [
      TRACK_NAMES[track],
      [...SPACES.values()]
        .filter((space) => space.track === track && space.kind !== 'plain' && space.kind !== 'start')
        .reverse()
        .map(sayLandmark)
        .join(', '),
    ]),
  ],
};
