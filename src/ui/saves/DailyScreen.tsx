import { useEffect, useState } from 'react';
import { dailySetup, dayOf } from '../../store/saves/daily';
import { notify } from '../../store/saves/notices';
import { loadResults, type Result } from '../../store/saves/results';
import { Page } from '../controls/Page';
import { Invitation } from './Invitation';
import { longDay } from './words';

export default function DailyScreen() {
  const [setup] = useState(() => dailySetup(new Date()));
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => void loadResults().then(setResults, () => notify({ about: 'unreadable' })), []);
  const day = dayOf(setup) ?? '';
  const first = results.find((result) => result.day === day && !result.rewound);
  return (
    <Page title="Daily game">
      <Invitation setup={setup}>
        <header>
          <h2>{longDay(day)}</h2>
          <p className="aside">
            Everyone gets the same Heroes, the same cards and the same dice tonight. A new game comes at midnight UTC.
          </p>
          {first && (
            <p className={first.won ? 'won' : 'lost'}>
              Your first try: {first.won ? 'won' : 'lost'}, with a score of {first.score}.
            </p>
          )}
        </header>
      </Invitation>
    </Page>
  );
}
