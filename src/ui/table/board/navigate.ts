import type { Place } from '../../../engine/app';
import { CENTER, type Point, pointOf } from './sites';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGES: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** How far from a place's edge a drop still counts. */
const DROP_REACH = 30;
const GROUND = { w: 66, h: 52 };

function cheapest(places: Place[], costOf: (place: Place) => number, limit: number): Place | undefined {
  return places.filter((place) => costOf(place) < limit).sort((a, b) => costOf(a) - costOf(b))[0];
}

/** The place that a key leads to. Page Down and Page Up go round the `notable` ones. */
export function placeAfterKey(key: string, from: Place, places: Place[], notable: Place[]): Place | undefined {
  if (key === 'Home') return 'center';
  const page = PAGES[key];
  if (page) {
    const index = notable.indexOf(from);
    return notable.at(index < 0 ? Math.min(page, 0) : (index + page) % notable.length);
  }
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const origin = pointOf(from);
  const costOf = (place: Place) => {
    const [dx, dy] = [pointOf(place).x - origin.x, pointOf(place).y - origin.y];
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y + dy * direction.x);
    return ahead > aside / 2 ? ahead + 1.5 * aside : Infinity;
  };
  return cheapest(places, costOf, Infinity);
}

/** The place under a point of the board, or close by it. */
export function placeNear(point: Point, places: Place[]): Place | undefined {
  const gapTo = (place: Place) => {
    const { x, y } = pointOf(place);
    const { w, h } = place === 'center' ? CENTER : GROUND;
    return Math.hypot(Math.max(0, Math.abs(point.x - x) - w / 2), Math.max(0, Math.abs(point.y - y) - h / 2));
  };
  return cheapest(places, gapTo, DROP_REACH);
}
