import type { Place } from '../../../engine/app';
import type { Mark } from './props';
import { BOARD, em, pointOf, SITES } from './sites';

/** More would hide the map. The rest keep their reason in their name. */
const MOST_SHOWN = 3;
const HALF_WIDTH = 98;
const LOWEST_WITH_ROOM_BELOW = 560;

/** Against the place: under it, over it where the map ends below it, or on the side that its name is on. */
function spotOf(place: Place) {
  const { x, y } = pointOf(place);
  const side = SITES[place]?.label;
  if (side) return { x: x + (side === 'left' ? -34 : 34), y: y + 21, side };
  const onMap = Math.min(Math.max(x, HALF_WIDTH), BOARD.width - HALF_WIDTH);
  return y > LOWEST_WITH_ROOM_BELOW ? { x: onMap, y: y - 36, side: 'above' } : { x: onMap, y: y + 46, side: 'below' };
}

/** The reasons of marked places, in words beside them. */
export default function Reasons({ marks }: { marks: Record<Place, Mark> }) {
  const explained = Object.entries(marks).filter(([, mark]) => mark.reason && mark.state !== 'must-stop');
  if (explained.length > MOST_SHOWN) return null;
  return explained.map(([place, { state, reason }]) => {
    const { x, y, side } = spotOf(place);
    return (
      <span
        key={place}
        className={`board-chip reason is-${side} is-${state}`}
        style={{ left: em(x), top: em(y) }}
        aria-hidden="true"
      >
        <span>{reason}</span>
      </span>
    );
  });
}
