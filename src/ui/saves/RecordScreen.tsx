import { useEffect, useState } from 'react';
import { LEVEL_NAMES, LEVELS } from '../../engine';
import { notify } from '../../store/saves/notices';
import { loadResults, type Result, tally } from '../../store/saves/results';
import { Page } from '../controls/Page';
import { roman } from '../controls/words';
import './saves.css';

const SHELVES: { title: string; note: string; holds(result: Result): boolean }[] = [
  { title: 'By the book', note: 'No house rules, no going back.', holds: (game) => !game.houseRules && !game.rewound },
  { title: 'House rules', note: 'Played with any house rule.', holds: (game) => game.houseRules && !game.rewound },
  { title: 'Rewound', note: 'Taken back past a roll, or played on from a replay.', holds: (game) => game.rewound },
];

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
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => void loadResults().then(setResults, () => notify({ about: 'unreadable' })), []);
  return (
    <Page title="Record">
      <div className="record">
        {SHELVES.map(({ title, note, holds }) => {
          const games = results.filter(holds);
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
                        <span className="stencil">{roman(level)}</span> {LEVEL_NAMES[level]}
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
