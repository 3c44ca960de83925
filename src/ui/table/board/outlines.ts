import type { Place, SpaceView } from '../../../engine/app';
import { roundedBox } from '../../kit/art/shapes';
import type { Arrangement } from './arrange';
import { AREAS, type Area, SITES, type Site } from './sites';

export const CENTER_OUTLINE = 'M-86-80H86L96-70V70L86 80H-86L-96 70V-70Z';
const HALF_HEIGHT = 26;

const rounded = (half: number, tall: number, y: number, radius: number) =>
  roundedBox(-half, y - tall, 2 * half, 2 * tall, radius);

/**
 * The shape tells the kind of space. A circle squares off once a unit stands on it. The shadow is drawn `y` lower and
 * the inlay `inset` smaller, without a transform: the browser sorts each transformed part into a layer on every tap.
 */
export function plateOutline(
  shape: Site['shape'],
  width: number,
  occupied: boolean,
  { y = 0, inset = 0 } = {},
): string {
  const [half, tall] = [width / 2 - inset, HALF_HEIGHT - inset];
  const scale = tall / HALF_HEIGHT;
  const cut = 10 * scale;
  switch (shape) {
    case 'plain':
      return occupied ? rounded(half, tall, y, 15 * scale) : rounded(tall, tall, y, tall);
    case 'named':
      return rounded(half, tall, y, 7 * scale);
    case 'town':
      return rounded(half, tall, y, 1.5);
    case 'village':
      return `M${-half} ${y - 17 * scale} 0 ${y - 32 * scale} ${half} ${y - 17 * scale}V${y + tall - 4}q0 4-4 4H${4 - half}q-4 0-4-4Z`;
    case 'start':
      return `M${cut - half} ${y - tall}H${half - cut}l${cut} ${cut}V${y + tall - cut}l${-cut} ${cut}H${cut - half}l${-cut} ${-cut}V${y + cut - tall}Z`;
  }
}

export const boxOutline = ({ w, h }: Area, y = 0) => `M${-w / 2} ${y - h / 2}h${w}v${h}h${-w}Z`;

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
