import { LINES } from '../../../learn/companion/lines';
import { gainText } from '../../kit/controls/words';

type Track = (typeof LINES)[number]['tracks'][number];

const COLOURS = ['var(--wh-rail)', 'var(--bv-rail)'];
const LINE_HEIGHT = 92;
const xOf = (stop: number) => 48 + stop * 27;

const stationsOn = ({ stops }: Track) =>
  stops.flatMap(({ name, number, bonus }, stop) =>
    bonus ? { stop, number, text: `${name}: ${gainText(bonus)}` } : [],
  );

const IN_WORDS = LINES.map(({ title, tracks }) => {
  const stations = tracks.flatMap((track) =>
    stationsOn(track).map(({ number, text }) => `${track.name} ${number}, ${text}`),
  );
  return `${title} runs from Town Center along the ${tracks.map(({ name }) => name).join(' and ')} tracks. ${stations.join('. ')}.`;
}).join(' ');

function Branch({ track, y, labelY }: { track: Track; y: number; labelY: number }) {
  const end = xOf(track.stops.length - 1);
  return (
    <>
      <path d={`M10 ${y}H${end}`} stroke="currentColor" strokeWidth="4" />
      {track.stops.map(({ number, bonus }, stop) => (
        <g key={number} transform={`translate(${xOf(stop)} ${y})`} stroke="currentColor">
          {bonus ? (
            <rect x="-10" y="-10" width="20" height="20" rx="3" fill="var(--lamp)" strokeWidth="2.5" />
          ) : (
            <circle r="7.5" fill="var(--paper)" strokeWidth="1.5" />
          )}
          <text y="4.3" stroke="none">
            {number}
          </text>
        </g>
      ))}
      <text x={end + 12} y={y + 4} textAnchor="start">
        {track.name}
      </text>
      {stationsOn(track).map(({ stop, text }) => (
        <text key={stop} x={xOf(stop)} y={labelY} fontWeight="700">
          {text}
        </text>
      ))}
    </>
  );
}

/** The two lines and their Stations. */
export function RailDiagram() {
  const height = LINES.length * LINE_HEIGHT;
  return (
    <svg className="rail-diagram" viewBox={`0 0 276 ${height}`} role="img" aria-label={IN_WORDS} fill="var(--ink)">
      {LINES.map(({ id, title, tracks }, line) => (
        <g key={id} transform={`translate(0 ${line * LINE_HEIGHT})`} color={COLOURS[line]}>
          {tracks.map((track, side) => (
            <Branch key={track.name} track={track} y={side ? 59 : 26} labelY={side ? 82 : 11} />
          ))}
          <text x="26" y="47" textAnchor="start" fill="currentColor" fontWeight="800">
            {title}
          </text>
        </g>
      ))}
      <rect
        x="1"
        y="14"
        width="20"
        height={height - 35}
        rx="6"
        fill="var(--paper)"
        stroke="var(--ink)"
        strokeWidth="2"
      />
      <text transform={`translate(15 ${height / 2}) rotate(-90)`} fontWeight="700">
        Town Center
      </text>
    </svg>
  );
}
