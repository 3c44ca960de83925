import type { Place } from '../../engine';
import type { Mark } from './props';
import { BOARD, em, pointOf } from './sites';

/** More would hide the map. The rest keep their reason in their name. */
const MOST_SHOWN = 3;
const HALF_WIDTH = 84;
const CLEARANCE = { above: 36, below: 47 };

/** The reasons of marked places, in words beside them. */
export function Reasons({ marks }: { marks: Record<Place, Mark> }) {
  const explained = Object.entries(marks).filter(([, mark]) => mark.reason && mark.state !== 'must-stop');
  if (explained.length > MOST_SHOWN) return null;
  return explained.map(([place, { state, reason }]) => {
    const { x, y } = pointOf(place);
    const side = y < 130 ? 'below' : 'above';
    const left = em(Math.min(Math.max(x, HALF_WIDTH), BOARD.width - HALF_WIDTH));
    const top = em(side === 'below' ? y + CLEARANCE.below : y - CLEARANCE.above);
    return (
      <span key={place} className={`board-chip reason is-${side} is-${state}`} style={{ left, top }} aria-hidden="true">
        <span>{reason}</span>
      </span>
    );
  });
}
