import { LEVELS, levelName } from '../../../engine/app';
import { loadResults, type Result, tally } from '../../../store/saves/results';
import { Page } from '../../kit/controls/Page';
import { roman } from '../../kit/controls/words';
import { useStored } from '../../modes/common/useStored';
import '../../modes/common/saves.css';

const SHELVES = {
  'By the book': 'No house rules, no going back.',
  'House rules': 'Played with any house rule.',
  Rewound: 'Taken back past a roll, or played on from a replay.',
  'Later runs': 'A game, or a day’s game, that had a result already.',
};

function shelfOf({ later, rewound, houseRules }: Result): keyof typeof SHELVES {
  if (later) return 'Later runs';
  if (rewound) return 'Rewound';
  return houseRules ? 'House rules' : 'By the book';
}

function Figures({ games }: { games: Result[] }) {
  const { wins, losses, best } = tally(games);
  return (
    <>
      <td className={wins > 0 ? 'won' : 'none'}>{wins}</td>
      <td className={losses > 0 ? undefined : 'none'}>{losses}</td>
      <td className={best === null ? 'none' : undefined}>{best ?? '–'}</td>
    </>
  );
}

export default function RecordScreen() {
  const results = useStored(loadResults) ?? [];
  return (
    <Page title="Record">
      <div className="record">
        {Object.entries(SHELVES).map(([title, note]) => {
          const games = results.filter((result) => shelfOf(result) === title);
          return (
            <section key={title} className="sheet">
              <header>
                <h2 className="stencil">{title}</h2>
                <p className="aside">{note}</p>
              </header>
              <table aria-label={title}>
                <thead>
                  <tr>
                    {['Level', 'Wins', 'Losses', 'Best score'].map((column) => (
                      <th key={column} scope="col" className="caption">
                        {column}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {LEVELS.map((level) => (
                    <tr key={level}>
                      <th scope="row">
                        {roman(level) && <span className="stencil">{roman(level)}</span>} {levelName(level)}
                      </th>
                      <Figures games={games.filter((game) => game.level === level)} />
                    </tr>
                  ))}
                </tbody>
                <tfoot>
                  <tr>
                    <th scope="row">All levels</th>
                    <Figures games={games} />
                  </tr>
                </tfoot>
              </table>
            </section>
          );
        })}
      </div>
    </Page>
  );
}
