import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { count, type GameEvent, type UnitId } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { play } from './play';
import type { Motion } from './props';
import { placesOn } from './routes';
import { em, type Point, pointOf } from './sites';

interface Flash {
  at: Point;
  look: string;
  content?: ReactNode;
  frames: Keyframe[];
  ms: number;
}

const shift = (x: number, y: number, scale = 1) => `translate(${em(x)}, ${em(y)}) scale(${scale})`;
const RISE = [
  { opacity: 0, transform: shift(0, 0, 0.6) },
  { opacity: 1, transform: shift(0, -26, 1.1), offset: 0.2 },
  { opacity: 1, transform: shift(0, -34), offset: 0.8 },
  { opacity: 0, transform: shift(0, -42) },
];
const BURST = [
  { opacity: 1, transform: 'scale(0.5)' },
  { opacity: 0, transform: 'scale(1.5)' },
];

const flight = (from: Point, to: Point): Keyframe[] => [
  { opacity: 1, transform: shift(0, 0) },
  { opacity: 1, offset: 0.85 },
  { opacity: 0, transform: shift(to.x - from.x, to.y - from.y) },
];

/** Lights the spaces of a track one after another, toward town. */
const sweep = (places: string[]): Flash[] =>
  places.map((place, index) => {
    const peak = (index + 1.5) / (places.length + 2);
    const frames = [{ opacity: 0 }, { opacity: 0, offset: peak - 0.12 }, { opacity: 1, offset: peak }, { opacity: 0 }];
    return { at: pointOf(place), look: 'halo is-zed', frames, ms: 600 };
  });

function flashesOf(event: GameEvent, spotOf: (unit: UnitId) => Point | undefined): Flash[] {
  const [space] = event.spaces;
  const here = space === undefined ? undefined : pointOf(space);
  const at = event.units.map(spotOf).find(Boolean) ?? here;
  const rising = (look: string, content: ReactNode): Flash[] =>
    at ? [{ at, look: `tag ${look}`, content: <span>{content}</span>, frames: RISE, ms: 900 }] : [];
  switch (event.type) {
    case 'activate':
      return sweep(placesOn(event.track));
    case 'hits':
      return rising('is-hit', count(event.hits, 'Hit'));
    case 'heal':
      return rising('is-heal', 'Healed');
    case 'killed':
      return rising('is-killed', <Icon name="death-skull" size={22} />);
    case 'combat': {
      const { kind, fighter, space: fought, foes } = event.combat;
      const target = foes.map(spotOf).find(Boolean) ?? pointOf(fought);
      const shooter = kind === 'gunfire' && fighter !== null ? spotOf(fighter) : undefined;
      const clash = { at: pointOf(fought), look: 'halo is-clash', frames: BURST, ms: 500 };
      return shooter ? [{ at: shooter, look: 'bullet', frames: flight(shooter, target), ms: 260 }, clash] : [clash];
    }
    default:
      return [];
  }
}

/** What flashes over the board while one beat plays. */
export default function Effects({ motion, spotOf }: { motion: Motion; spotOf(unit: UnitId): Point | undefined }) {
  const { events, ms } = motion;
  const layer = useRef<HTMLDivElement>(null);
  const flashes = events.flatMap((event) => flashesOf(event, spotOf));

  // An event plays once, however often the board renders.
  useLayoutEffect(() => {
    const stops = flashes.map((flash, index) =>
      play(layer.current?.children[index] ?? null, flash.frames, Math.min(ms, flash.ms), 'linear'),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [events]);

  return (
    <div ref={layer} aria-hidden="true">
      {flashes.map(({ at, look, content }, index) => (
        <span
          key={`${index} ${look} ${at.x} ${at.y}`}
          className={`flash flash-${look}`}
          style={{ left: em(at.x), top: em(at.y) }}
        >
          {content}
        </span>
      ))}
    </div>
  );
}
