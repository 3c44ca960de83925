import { useMemo, useState } from 'react';
import { dailyGame, nightOn, seedOn } from '../../../campaign/daily/daily';
import { YEAR } from '../../../campaign/daily/year';
import { sayRounds, viewOf } from '../../../engine/app';
import { type FirstTries, startDaily } from '../../../store/daily';
import { dailyNightMode } from '../../../store/modes/daily-night';
import { originIn } from '../../../store/modes/mode';
import { unfinishedGames } from '../../../store/saves/library';
import { loadSession } from '../../../store/saves/load';
import { BigButton } from '../../kit/controls/BigButton';
import { go } from '../../kit/navigation';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { TappableGoals } from '../../table/goals/GoalSheet';
import { resume } from '../common/resume';
import { useStored } from '../common/useStored';
import { longDay } from '../common/words';
import { RumorFace } from '../nights/RumorFace';
import { errandPicture } from '../week/pictures';
import { FirstTry } from './FirstTry';

/** Those played straight come first, and of them the one played last. */
const unfinishedTries = async () =>
  (await unfinishedGames()).sort((one, other) => Number(one.rewound) - Number(other.rewound));

export function DailyBriefing({ day, today, tries }: { day: string; today: string; tries: FirstTries }) {
  const night = nightOn(YEAR, day);
  const view = useMemo(() => viewOf(dailyGame(night, seedOn(day))), [night, day]);
  const begun = useStored(unfinishedTries)?.find(({ origin }) => {
    const own = originIn(dailyNightMode, origin);
    return own?.day === day && !own.sent;
  });
  const [starting, setStarting] = useState(false);
  const tried = tries.has(day);

  async function play() {
    setStarting(true);
    await startDaily(day, night);
    go('game');
  }

  return (
    <div className="briefing">
      <div className="briefing-story">
        <header>
          <img src={errandPicture(night.kind)} alt="" />
          <p className="caption">
            {longDay(day)} · Solo · {sayRounds(view)}
          </p>
          <h2 className="stencil">{night.title}</h2>
        </header>
        <p>{night.briefing}</p>
        <ul className="daily-team bare" aria-label="The team">
          {view.pieces
            .filter(({ role }) => role === 'hero' || role === 'heroic')
            .map((piece) => (
              <li key={piece.id}>
                <PieceFace piece={piece} size={52} /> {piece.name}
              </li>
            ))}
        </ul>
      </div>
      <div className="briefing-orders">
        <FirstTry day={day} tries={tries} />
        <h3 className="caption">A star for the win, and one for each side goal</h3>
        <TappableGoals view={view} briefing />
        <h3 className="caption">Rumors already found</h3>
        <ul className="daily-rumors bare">
          {Object.keys(night.position.rumors ?? {}).map((rumor) => (
            <li key={rumor}>
              <RumorFace rumor={rumor} />
            </li>
          ))}
        </ul>
        <p className="briefing-idea">
          Everyone gets the same cards and dice.{' '}
          {day === today
            ? 'Play each Night on its day to keep your streak. The next comes at midnight UTC.'
            : 'This day is over, so a try begun now adds nothing to your streak.'}
        </p>
        <div className="briefing-go">
          {begun ? (
            <BigButton
              label="Continue"
              note={`Round ${begun.round}${tried ? ' · This try does not count' : ''}`}
              onClick={() => resume(loadSession(begun.key))}
            />
          ) : (
            <BigButton
              label={tried ? 'Play again' : 'Play'}
              note={tried ? 'This try does not count' : 'Your first try counts'}
              tone={tried ? 'plain' : 'primary'}
              disabled={starting}
              onClick={play}
            />
          )}
        </div>
      </div>
    </div>
  );
}
