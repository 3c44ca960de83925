import type { Place } from '../../../engine/app';
import { roundedBox } from '../../kit/art/shapes';
import type { Arrangement } from './arrange';
import { CENTER } from './sites';

/** A place, as far as its outline depends on it. */
export interface Outlined extends Pick<Arrangement, 'groundWidth'> {
  place: Place;
}

/** A place's patch of ground around 0,0, or its shadow `y` lower: a transform would cost a layer on every tap. */
export function outlineOf({ place, groundWidth: w }: Outlined, y = 0): string {
  if (place === 'center') return roundedBox(-w / 2, y - CENTER.h / 2, w, CENTER.h, 22);
  return `M${-w / 2} ${y + 3}a${w / 2} 21 0 1 0 ${w} 0a${w / 2} 21 0 1 0 ${-w} 0Z`;
}
