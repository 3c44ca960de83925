import { setPieceOf } from '../../../campaign/week/sundays';
import { SUNDAY, type Week } from '../../../campaign/week/week';
import { count } from '../../../engine/app';
import { errandPicture } from './pictures';

/** What Sunday will bring. */
export function Sunday({ week }: { week: Week }) {
  const { id, title, warning } = setPieceOf(week);
  return (
    <section className="week-sunday">
      <img src={errandPicture(`sunday-${id}`)} alt="" />
      <h2>
        <span className="caption">
          {week.day === SUNDAY ? 'Tonight' : `Sunday, in ${count(SUNDAY - week.day, 'day')}`}
        </span>{' '}
        <span className="stencil">{title}</span>
      </h2>
      <p>{warning(week.sunday)}</p>
    </section>
  );
}
