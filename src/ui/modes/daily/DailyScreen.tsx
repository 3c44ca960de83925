import { useEffect, useMemo, useState } from 'react';
import { dailyGameMode, dailySetup, today } from '../../../store/modes/daily-game';
import { originIn } from '../../../store/modes/mode';
import { unfinishedGames } from '../../../store/saves/library';
import { loadSession } from '../../../store/saves/load';
import { loadResults } from '../../../store/saves/results';
import { BigButton } from '../../kit/controls/BigButton';
import { Page } from '../../kit/controls/Page';
import { resume } from '../common/resume';
import { useStored } from '../common/useStored';
import { longDay } from '../common/words';
import { Invitation } from '../full/Invitation';

/** Looks at the clock, since one long timer would stand still while the device sleeps. */
function useToday() {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** Those played straight come first, and of them the one played last. */
const unfinishedDays = async () =>
  (await unfinishedGames()).sort((one, other) => Number(one.rewound) - Number(other.rewound));

export default function DailyScreen() {
  const day = useToday();
  const setup = useMemo(() => dailySetup(new Date(day)), [day]);
  const first = useStored(loadResults)?.find((result) => result.day === day && !result.rewound && !result.later);
  const begun = useStored(unfinishedDays)?.find((game) => originIn(dailyGameMode, game.origin)?.day === day);
  return (
    <Page title="Daily game">
      <Invitation setup={setup} setupAtStart={() => dailySetup(new Date())} again={!!(first || begun)}>
        <header>
          <h2>{longDay(day)}</h2>
          <p className="aside">
            Everyone gets the same Heroes, the same cards and the same dice tonight. A new game comes at midnight UTC.
          </p>
          {first && (
            <p className={first.won ? 'won' : 'lost'}>
              Your first try: {first.won ? 'won' : 'lost'}, with a score of {first.score}. Later runs count apart.
            </p>
          )}
        </header>
        {begun && (
          <BigButton label="Continue" note={`Round ${begun.round}`} onClick={() => resume(loadSession(begun.key))} />
        )}
      </Invitation>
    </Page>
  );
}
