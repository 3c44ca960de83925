import { titleOf } from '../../../campaign/week/errands/errand';
import { isWon, scoreOf } from '../../../campaign/week/score';
import { setPieceOf } from '../../../campaign/week/sundays';
import { tierOf } from '../../../campaign/week/tiers';
import { DAYS, type Dawn } from '../../../campaign/week/week';
import { count, list } from '../../../engine/app';
import { isRepeat, openTier } from '../../../store/weeks/standing';
import { useWeeks } from '../../../store/weeks/stored';
import { href } from '../../kit/navigation';
import { ScoreTable } from '../../table/ending/ScoreTable';
import { Frame, MARKED, type StageProps, WeekLink } from './Frame';
import { errandPicture } from './pictures';
import { Rumors } from './Rumors';
import { Team } from './Team';
import { foundIn, sayOutcome, sayTier } from './words';
import './pages.css';

function Night({ day, dawn }: { day: string; dawn: Dawn | undefined }) {
  if (!dawn)
    return (
      <li className="is-unreached">
        <span className="caption">{day}</span> Never came
      </li>
    );
  const found = foundIn(dawn).length;
  return (
    <li className="week-card" data-met={dawn.met && !dawn.fell}>
      <img src={errandPicture(dawn.errand.kind)} alt="" />
      <span className="caption">{day}</span> <b>{dawn.errand.title}</b> <strong>{sayOutcome(dawn)}</strong>{' '}
      {found > 0 && <small>{count(found, 'rumor')} found.</small>}{' '}
      {dawn.dead.length > 0 && <small>{list(dawn.dead.map(titleOf))} fell.</small>}
    </li>
  );
}

export function LastPage({ stored }: StageProps) {
  const { week } = stored;
  const weeks = useWeeks((all) => all.weeks);
  const won = isWon(week);
  const open = openTier(weeks);
  const opened = won && open === week.tier + 1 && open > 1;
  return (
    <Frame stored={stored} title={won ? 'Victory' : 'Defeat'}>
      <section className="week-banner">
        <img src={errandPicture(won ? 'week-won' : 'week-lost')} alt="" />
        <div>
          <p className="caption">{sayTier(week)}</p>
          <h2 className="stencil">{won ? 'The town held all Week' : `The town fell on ${DAYS[week.day]}`}</h2>
          <p>
            {won ? `Sunday brought ${setPieceOf(week).title}, and still the sun came up.` : week.dawns.at(-1)?.fell}{' '}
            {stored.marked && MARKED} {isRepeat(stored, weeks) && 'You had played this deal before.'}
          </p>
          {opened && (
            <p>
              <b>{sayTier({ tier: open })} is open.</b> {tierOf({ tier: open }).hardship}
            </p>
          )}
        </div>
      </section>
      <ol className="week-nights bare" aria-label="The seven Nights">
        {DAYS.map((day, at) => (
          <Night key={day} day={day} dawn={week.dawns[at]} />
        ))}
      </ol>
      <div className="week-story">
        <div className="week-tidings">
          <Team stored={stored} town={week.town} />
          <Rumors stored={stored} town={week.town} />
        </div>
        <div className="sheet">
          <ScoreTable {...scoreOf(week)} />
          <a className="button big primary" href={href('week')}>
            <span className="big-label">Another Week</span>
          </a>
          <WeekLink week={week} />
        </div>
      </div>
    </Frame>
  );
}
