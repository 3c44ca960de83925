import type { Place, UnitId } from '../../../engine/app';
import type { Pose } from './arrange';
import type { Motion } from './props';
import { stepPoints } from './routes';
import { em } from './sites';

/** One piece's part in a move event. */
export interface Travel {
  how: 'walk' | 'advance' | 'retreat' | 'ride' | 'jump';
  /** From where it stood to where it ends. */
  places: Place[];
  /** Its place among those who move together. A train is 0. */
  seat: number;
  company: number;
  ms: number;
}

const MS_PER_SPACE = { walk: 160, advance: 320, retreat: 240, ride: 140, jump: 420 };
const BOARDING_MS = 200;
const GLIDE_MS = 200;
const HOP = [-7, -10, -7, -3];
const LURCH = [4, -4, 4, 0];

export const transformOf = ({ x, y, scale }: Pose, tilt = 0) =>
  `translate(${em(x)}, ${em(y)}) rotate(${tilt}deg) scale(${scale})`;

export function travelsOf(motion: Motion | undefined): Map<UnitId, Travel> {
  const travels = new Map<UnitId, Travel>();
  if (!motion) return travels;
  for (const { how, from, path, units } of motion.events.filter((event) => event.type === 'move')) {
    const places = [from, ...path].filter((place, index, all) => place !== all[index - 1]);
    const ms = Math.min(motion.ms, MS_PER_SPACE[how] * (places.length - 1) + (how === 'ride' ? BOARDING_MS : 0));
    for (const [seat, unit] of units.entries()) travels.set(unit, { how, places, seat, company: units.length, ms });
  }
  return travels;
}

/** Where a traveller is held, measured from the middle of the way. Passengers vanish, as the wagon shows them. */
function carriage({ how, seat, company }: Travel): Pose {
  if (how !== 'ride') return { x: (seat - (company - 1) / 2) * 34, y: -8, scale: 1.06 };
  return seat === 0 ? { x: 0, y: -6, scale: 1.15 } : { x: 0, y: -14, scale: 0 };
}

function waypoints(from: Pose, to: Pose, travel: Travel): string[] {
  const { how, places } = travel;
  if (how === 'jump') return [transformOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 30, scale: 1.35 })];
  const held = carriage(travel);
  const points = places.slice(1).flatMap((place, index) => stepPoints(places[index] ?? place, place));
  return (how === 'ride' ? points : points.slice(0, -1)).map(({ x, y }, index) => {
    const lift = how === 'walk' ? (HOP[index % HOP.length] ?? 0) : 0;
    const tilt = how === 'advance' ? LURCH[index % LURCH.length] : 0;
    return transformOf({ x: x + held.x, y: y + held.y + lift, scale: held.scale }, tilt);
  });
}

/** The animation between two poses: along the map for a move, else a short glide. */
export function journey(from: Pose, to: Pose, travel?: Travel): { frames: Keyframe[]; ms: number } {
  const transforms = [transformOf(from), ...(travel ? waypoints(from, to, travel) : []), transformOf(to)];
  return { frames: transforms.map((transform) => ({ transform })), ms: travel?.ms ?? GLIDE_MS };
}
