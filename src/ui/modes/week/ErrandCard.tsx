import type { Errand, Week } from '../../../campaign/week/week';
import { count, sayWhen, type View } from '../../../engine/app';
import { isZed } from '../../kit/pieces/kinds';
import { Rewards } from './Faces';
import { errandPicture } from './pictures';
import { sayPrice } from './words';

interface ErrandCardProps {
  errand: Errand;
  week: Week;
  /** Of its Night. */
  view: View | undefined;
  chosen: boolean;
  onChoose(): void;
}

export function ErrandCard({ errand, week, view, chosen, onChoose }: ErrandCardProps) {
  const goal = view?.goals.find(({ stake }) => stake === 'side');
  const zeds = view?.pieces.filter(isZed).length ?? 0;
  return (
    <label className={chosen ? 'week-card week-errand is-chosen' : 'week-card week-errand'}>
      <input type="radio" name="errand" checked={chosen} onChange={onChoose} />
      <span className="week-errand-art">
        <img src={errandPicture(errand.kind)} alt="" />
        <span className="stencil">{errand.title}</span>{' '}
        {errand.dangerous && <span className="week-tag is-danger">Dangerous</span>}
      </span>{' '}
      <span className="week-errand-goal">
        <b>{goal?.title}</b> {goal?.terms && sayWhen(goal.terms)}
      </span>{' '}
      <span className="week-errand-story">{errand.briefing}</span>{' '}
      <span className="week-errand-facts">
        {count(errand.rounds, 'round')} · {count(zeds, 'Zed')} · {count(errand.faceDown.length, 'rumor')} to find
      </span>{' '}
      <Rewards rewards={errand.rewards} /> <span className="week-errand-price">{sayPrice(week)}</span>
    </label>
  );
}
