import { type RecordTable, tablesOf, wholeRecord } from '../../../store/saves/record';
import { type Result, tally } from '../../../store/saves/results';
import { useWeeks } from '../../../store/weeks/stored';
import { Page } from '../../kit/controls/Page';
import { roman } from '../../kit/controls/words';
import { moduleTitles } from '../../modes/common/modules';
import { useStored } from '../../modes/common/useStored';
import { BestWeeks } from '../../modes/week/BestWeeks';
import '../../modes/common/saves.css';

function Figures({ games }: { games: Result[] }) {
  const { wins, losses, best } = tally(games);
  return (
    <>
      <td className={wins > 0 ? 'won' : 'none'}>{wins}</td>
      <td className={losses > 0 ? undefined : 'none'}>{losses}</td>
      <td>{best}</td>
    </>
  );
}

function About({ modules, games }: Pick<RecordTable['rows'][number], 'modules' | 'games'>) {
  const stars = Math.max(0, ...games.map((game) => game.stars ?? 0));
  const parts = modules && (moduleTitles(modules).join(', ') || 'No expansions');
  return <small className="aside">{[parts, stars > 0 && `★ ${stars}`].filter(Boolean).join(' · ')}</small>;
}

function Shelf({ mode, shelf, note, games, rows }: RecordTable) {
  return (
    <section className="sheet">
      <header>
        <h2 className="stencil">{mode}</h2>
        <p className="aside">
          <b>{shelf}.</b> {note}
        </p>
      </header>
      <table aria-label={`${mode}: ${shelf}`}>
        <thead>
          <tr>
            {['Game', 'Wins', 'Losses', 'Best score'].map((column) => (
              <th key={column} scope="col" className="caption">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, ...row }) => (
            <tr key={key}>
              <th scope="row">
                {roman(row.level) && <span className="stencil">{roman(row.level)}</span>} <bdi>{row.title}</bdi>{' '}
                <About {...row} />
              </th>
              <Figures games={row.games} />
            </tr>
          ))}
        </tbody>
        {rows.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">In all</th>
              <Figures games={games} />
            </tr>
          </tfoot>
        )}
      </table>
    </section>
  );
}

export default function RecordScreen() {
  const results = useStored(wholeRecord);
  const anyWeek = useWeeks(({ weeks }) => weeks.some(({ week }) => week.stage === 'over'));
  return (
    <Page title="Record">
      {results?.length === 0 && !anyWeek && (
        <p className="sheet empty">No game has ended yet. Each one that does is counted here.</p>
      )}
      <div className="record">
        <BestWeeks />
        {tablesOf(results ?? []).map((table) => (
          <Shelf key={`${table.mode} ${table.shelf}`} {...table} />
        ))}
      </div>
    </Page>
  );
}
