import type { Place, Track } from '../../../engine/app';
import { type Point, pointOf, SITES } from './sites';

/** The control points of the curve that leads inward from a space, and its end where that is the edge of Town Center. */
const CURVES: Record<Place, number[]> = {
  'forest-start': [357, 63, 331, 66],
  'forest-6': [249, 66, 223, 58],
  'forest-5': [137, 66, 85, 62],
  'forest-4': [43, 114, 64, 160],
  'forest-3': [72, 240, 61, 282],
  'forest-2': [109, 314, 152, 293],
  'forest-1': [236, 279, 267, 259],
  'forest-0': [343, 265, 362, 285, 392, 300],
  'mountain-start': [575, 63, 601, 68],
  'mountain-6': [687, 68, 715, 47],
  'mountain-5': [797, 77, 836, 115],
  'mountain-4': [880, 178, 877, 198],
  'mountain-3': [867, 258, 861, 295],
  'mountain-2': [807, 317, 768, 292],
  'mountain-1': [688, 276, 658, 259],
  'mountain-0': [586, 265, 568, 285, 538, 300],
  'highway-start': [580, 622, 606, 628],
  'highway-6': [690, 628, 716, 627],
  'highway-5': [800, 613, 849, 615],
  'highway-4': [891, 569, 873, 533],
  'highway-3': [863, 463, 870, 425],
  'highway-2': [820, 387, 777, 397],
  'highway-1': [693, 400, 660, 417],
  'highway-0': [586, 411, 568, 394, 538, 380],
  'suburbs-start': [355, 622, 329, 628],
  'suburbs-6': [247, 628, 222, 628],
  'suburbs-5': [138, 612, 87, 612],
  'suburbs-4': [45, 560, 65, 521],
  'suburbs-3': [75, 447, 65, 406],
  'suburbs-2': [115, 378, 157, 403],
  'suburbs-1': [243, 413, 278, 423],
  'suburbs-0': [351, 413, 363, 395, 392, 380],
};
const SHAFT = 'M860 736H906Q914 736 914 728V692Q914 685 906 685H474Q466 685 466 677V420';
const SHAFT_CORNERS = [
  { x: 905, y: 690 },
  { x: 466, y: 685 },
  { x: 466, y: 420 },
];
const SAMPLES = [0.25, 0.5, 0.75, 1];

/** The spaces of a track, from its Start inward. */
export const placesOn = (track: Track | string): Place[] =>
  Object.keys(SITES).filter((place) => place.startsWith(track));

const trackOf = (place: Place) => place.split('-')[0] ?? place;

function inwardOf(place: Place): Place {
  const places = placesOn(trackOf(place));
  return places[places.indexOf(place) + 1] ?? 'center';
}

/** The space whose inward link joins two places, if they are neighbours. */
export function linkBetween(a: Place, b: Place): Place | undefined {
  if (a in SITES && inwardOf(a) === b) return a;
  return b in SITES && inwardOf(b) === a ? b : undefined;
}

/** Links between two places, for timing what spreads along the map. */
export function stepsBetween(a: Place, b: Place): number {
  const depth = (place: Place): number => (place in SITES ? 1 + depth(inwardOf(place)) : 0);
  return trackOf(a) === trackOf(b) ? Math.abs(depth(a) - depth(b)) : depth(a) + depth(b);
}

function curveOf(outer: Place): [Point, Point, Point, Point] {
  const start = pointOf(outer);
  const end = pointOf(inwardOf(outer));
  const [x1 = start.x, y1 = start.y, x2 = end.x, y2 = end.y, x = end.x, y = end.y] = CURVES[outer] ?? [];
  return [start, { x: x1, y: y1 }, { x: x2, y: y2 }, { x, y }];
}

/** The SVG path of the link that leads inward from a space. */
export function linkPath(outer: Place): string {
  if (outer === 'tunnel-0') return SHAFT;
  const [start, ...rest] = curveOf(outer).map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${rest.join(' ')}`;
}

export const trackPath = (track: Track) => placesOn(track).map(linkPath).join('');

/** A point of a space's inward link, from 0 at the space to 1 at the next. */
export function alongLink(outer: Place, t: number): Point {
  if (outer === 'tunnel-0') return { x: 466, y: 685 - 200 * t };
  const [a, b, c, d] = curveOf(outer);
  const s = 1 - t;
  const blend = (axis: 'x' | 'y') =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return { x: blend('x'), y: blend('y') };
}

/** The points passed on one step, its end included: along the link where there is one, else straight. */
export function stepPoints(from: Place, to: Place): Point[] {
  const link = linkBetween(from, to);
  if (link === 'tunnel-0') return [...(link === from ? SHAFT_CORNERS : [...SHAFT_CORNERS].reverse()), pointOf(to)];
  if (link) return SAMPLES.map((t) => alongLink(link, link === from ? t : 1 - t));
  const [a, b] = [pointOf(from), pointOf(to)];
  return SAMPLES.map((t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }));
}
