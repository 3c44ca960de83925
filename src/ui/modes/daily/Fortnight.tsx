import { daysAfter, nightOn } from '../../../campaign/daily/daily';
import { YEAR } from '../../../campaign/daily/year';
import { mostStars } from '../../../campaign/nights/campaign';
import { count } from '../../../engine/app';
import type { FirstTries } from '../../../store/daily';
import { dailyAddress } from '../../../store/modes/daily-night';
import { href } from '../../kit/navigation';
import { Stars } from '../../table/goals/Stars';
import { longDay } from '../common/words';
import { errandPicture } from '../week/pictures';

const DAYS = 14;

const shortDay = (day: string) =>
  new Date(day).toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', timeZone: 'UTC' });

export function Fortnight({ today, chosen, tries }: { today: string; chosen: string; tries: FirstTries }) {
  return (
    <nav aria-label={`The last ${DAYS} days`}>
      <ol className="fortnight bare">
        {Array.from({ length: DAYS }, (_, index) => daysAfter(today, index + 1 - DAYS)).map((day) => {
          const night = nightOn(YEAR, day);
          const first = tries.get(day);
          const stars = first?.stars ?? 0;
          const name = day === today ? 'Today' : shortDay(day);
          const outcome = first ? (first.won ? `won, ${count(stars, 'star')}` : 'lost') : 'no result';
          return (
            <li key={day}>
              <a
                href={href(dailyAddress(day))}
                className={first && 'is-played'}
                aria-current={day === chosen && 'date'}
                aria-label={`${name}, ${longDay(day)}: ${outcome}`}
              >
                <img src={errandPicture(night.kind)} alt="" />
                <b>{name}</b>
                {first?.won ? <Stars won={stars} of={mostStars(night)} /> : <small>{first && 'Lost'}</small>}
              </a>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
