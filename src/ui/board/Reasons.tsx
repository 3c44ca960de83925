import type { Place } from '../../engine';
import type { Mark } from './props';
import { BOARD, em, pointOf, SITES } from './sites';

/** More would hide the map. The rest keep their reason in their name. */
const MOST_SHOWN = 3;
const HALF_WIDTH = 98;
const LOWEST_WITH_ROOM_BELOW = 560;

/** Under the place's name, or over the place where the map ends below it. */
function spotOf(place: Place) {
  const { x, y } = pointOf(place);
  const label = SITES[place]?.label;
  if (label) return { x: x + (label === 'left' ? -128 : 105), y: y + 21, side: 'below' };
  if (y > LOWEST_WITH_ROOM_BELOW) return { x, y: y - 36, side: 'above' };
  return { x, y: y + 46, side: 'below' };
}

/** The reasons of marked places, in words beside them. */
export function Reasons({ marks }: { marks: Record<Place, Mark> }) {
  const explained = Object.entries(marks).filter(([, mark]) => mark.reason && mark.state !== 'must-stop');
  if (explained.length > MOST_SHOWN) return null;
  return explained.map(([place, { state, reason }]) => {
    const { x, y, side } = spotOf(place);
    const left = em(Math.min(Math.max(x, HALF_WIDTH), BOARD.width - HALF_WIDTH));
    return (
      <span
        key={place}
        className={`board-chip reason is-${side} is-${state}`}
        style={{ left, top: em(y) }}
        aria-hidden="true"
      >
        <span>{reason}</span>
      </span>
    );
  });
}
