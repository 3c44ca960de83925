import type { Feature, View } from '../../../engine/app';
import { hasPart } from '../../../store/level';
import type { LogLine, Pulse } from '../../../store/log';
import { isZed } from '../../kit/pieces/kinds';

const SERIES: { name: string; of: keyof Pulse; color: string; least: number; needs?: Feature }[] = [
  { name: 'Infection', of: 'infection', color: 'var(--zed)', least: 13, needs: 'infection' },
  { name: 'Chaos on the map', of: 'chaos', color: '#ff8a70', least: 10, needs: 'chaos' },
  { name: 'Nearest Zed, in moves from Town Center', of: 'nearestZed', color: 'var(--arrival)', least: 8 },
];
const PLOT = { left: 22, top: 6, width: 366, height: 58 };

function pulseAtEnd({ infection, spaces, threats, pieces }: View): Pulse {
  const inTown = pieces.some((piece) => isZed(piece) && piece.at === 'center');
  const distances = [...Object.values(threats), ...(inTown ? [0] : [])];
  return {
    infection,
    chaos: spaces.flatMap(({ markers }) => markers).filter((marker) => marker === 'chaos').length,
    nearestZed: distances.length > 0 ? Math.min(...distances) : null,
  };
}

/** Small charts over the same rounds, each with its own name and scale. */
export function NightChart({ log, view }: { log: LogLine[]; view: View }) {
  const begun = log.flatMap(({ round, pulse }) => (pulse ? [{ round: `${round}`, pulse }] : []));
  const rounds = [...begun, { round: 'End', pulse: pulseAtEnd(view) }];
  if (rounds.length < 2) return null;
  const x = (index: number) => PLOT.left + (PLOT.width * index) / (rounds.length - 1);
  const every = Math.ceil(rounds.length / 12);
  return (
    <div className="night-chart">
      {SERIES.filter(({ needs }) => hasPart(view, needs)).map(({ name, of, color, least }) => {
        const values = rounds.map(({ pulse }) => pulse[of]);
        const top = Math.max(least, ...values.map((value) => value ?? 0));
        const y = (value: number) => PLOT.top + PLOT.height * (1 - value / top);
        const points = values.flatMap((value, index) => (value === null ? [] : [`${x(index)},${y(value)}`]));
        return (
          <figure key={of} style={{ color }}>
            <figcaption className="caption">{name}</figcaption>
            <svg
              viewBox="0 0 400 82"
              role="img"
              aria-label={`${name}, by round: ${values.map((value) => value ?? 'none').join(', ')}`}
            >
              {[0, top].map((level) => (
                <g key={level}>
                  <path className="grid" d={`M${PLOT.left} ${y(level)}h${PLOT.width}`} />
                  <text x={PLOT.left - 12} y={y(level) + 4}>
                    {level}
                  </text>
                </g>
              ))}
              <polygon points={`${x(0)},${y(0)} ${points.join(' ')} ${x(rounds.length - 1)},${y(0)}`} />
              <polyline points={points.join(' ')} />
              {rounds.map(
                ({ round }, index) =>
                  (rounds.length - 1 - index) % every === 0 && (
                    <text key={round} x={x(index)} y="79">
                      {round}
                    </text>
                  ),
              )}
            </svg>
          </figure>
        );
      })}
    </div>
  );
}
