import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Place } from '../../../engine/app';
import { type Outlined, outlineOf } from './outlines';
import { play } from './play';
import type { Mark } from './props';
import { stepsBetween } from './routes';
import { BOARD, pointOf } from './sites';

const WAVE_MS = 30;
const FADE_MS = 50;

const isReachable = (mark?: Mark['state']) => mark === 'legal' || mark === 'must-stop';

/** A place's outline, drawn as the ring of its mark and of the keyboard's focus. */
export function Ring({ d, className, transform }: { d: string; className: string; transform?: string }) {
  return (
    <g className={className} transform={transform}>
      <path className="ring-edge" d={d} />
      <path className="ring-lamp" d={d} />
    </g>
  );
}

/** All waves' animations end together, as each ending has the browser sort the whole table into layers. */
function Wave({ step, last, children }: { step: number; last: number; children: ReactNode }) {
  const wave = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const ms = last * WAVE_MS + FADE_MS;
    const start = step * WAVE_MS;
    const frames = [
      { opacity: 0 },
      { opacity: 0, offset: start / ms },
      { opacity: 1, offset: (start + FADE_MS) / ms },
      { opacity: 1 },
    ];
    return play(wave.current, frames, ms, 'linear');
  }, []);
  return <g ref={wave}>{children}</g>;
}

interface ReachProps {
  places: Outlined[];
  marks: Record<Place, Mark>;
  origin?: Place;
}

/** The rings of all places in reach, which light outward from `origin`. They share a sheet and a few animations. */
export function Reach({ places, marks, origin }: ReachProps) {
  const lit = places.filter(({ place }) => isReachable(marks[place]?.state));
  const waveOf = ({ place }: Outlined) => (origin ? stepsBetween(origin, place) : 0);
  const waves = [...new Set(lit.map(waveOf))];
  return (
    <svg className="board-sheet reach" viewBox={`0 0 ${BOARD.width} ${BOARD.withTunnel}`} aria-hidden="true">
      {waves.map((wave) => (
        <Wave key={`${origin} ${wave}`} step={wave} last={Math.max(...waves)}>
          {lit
            .filter((outlined) => waveOf(outlined) === wave)
            .map((outlined) => {
              const { place } = outlined;
              const { x, y } = pointOf(place);
              const className = `is-${marks[place]?.state}`;
              return (
                <Ring key={place} d={outlineOf(outlined)} className={className} transform={`translate(${x} ${y})`} />
              );
            })}
        </Wave>
      ))}
    </svg>
  );
}
