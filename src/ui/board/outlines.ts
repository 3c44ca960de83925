import type { Place, SpaceView } from '../../engine';
import type { Arrangement } from './arrange';
import { AREAS, type Area, SITES, type Site } from './sites';

export const CENTER_OUTLINE = 'M-86-80H86L96-70V70L86 80H-86L-96 70V-70Z';
const HALF_HEIGHT = 26;

function rounded(half: number, radius: number) {
  const [across, down, arc] = [2 * (half - radius), 2 * (HALF_HEIGHT - radius), `a${radius} ${radius} 0 0 1`];
  return `M${radius - half}-26h${across}${arc} ${radius} ${radius}v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}v${-down}${arc} ${radius} ${-radius}Z`;
}

/** The shape tells the kind of space. A circle squares off once a unit stands on it. */
export function plateOutline(shape: Site['shape'], width: number, occupied: boolean): string {
  const half = width / 2;
  switch (shape) {
    case 'plain':
      return occupied ? rounded(half, 15) : rounded(HALF_HEIGHT, HALF_HEIGHT);
    case 'named':
      return rounded(half, 7);
    case 'town':
      return rounded(half, 1.5);
    case 'village':
      return `M${-half}-17 0-32 ${half}-17V22q0 4-4 4H${4 - half}q-4 0-4-4Z`;
    case 'start':
      return `M${10 - half}-26H${half - 10}l10 10V16l-10 10H${10 - half}l-10-10V-16Z`;
  }
}

export const boxOutline = ({ w, h }: Area) => `M${-w / 2} ${-h / 2}h${w}v${h}h${-w}Z`;

/** A location gives a plain space a name. */
export const shapeOf = (site: Site, space?: SpaceView) =>
  site.shape === 'plain' && space?.named ? 'named' : site.shape;

/** A place, as far as its outline depends on it. */
export interface Outlined extends Pick<Arrangement, 'units' | 'plateWidth'> {
  place: Place;
  space?: SpaceView;
}

/** Around 0,0. */
export function outlineOf({ place, space, units, plateWidth }: Outlined): string {
  const site = SITES[place];
  if (site) return plateOutline(shapeOf(site, space), plateWidth, units > 0);
  const area = AREAS[place];
  return area ? boxOutline(area) : CENTER_OUTLINE;
}
