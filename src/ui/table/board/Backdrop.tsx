import type { Place, Track } from '../../../engine/app';
import terrain from '../../kit/art/terrain.svg';
import windowsUrl from '../../kit/art/windows.svg?no-inline';
import type { Light } from './light';
import { memoByValue } from './memoByValue';
import { linkBetween, linkPath, trackPath } from './routes';
import { BOARD, pointOf } from './sites';

const RAIL_STROKES = ['bed', 'sleepers', 'line', 'gauge', 'ties'];
const ROAD_STROKES = ['bed', 'kerb', 'road', 'dashes'];
const TUNNEL_STROKES = ['bed', 'dashes'];

function Way({ place, d, rails }: { place: Track | Place; d: string; rails: boolean }) {
  const underground = place.startsWith('tunnel');
  const line = place.startsWith('forest') || place.startsWith('highway') ? 'wh' : 'bv';
  const surface = rails ? RAIL_STROKES : ROAD_STROKES;
  return (
    <g className={underground ? 'way is-tunnel' : `way line-${line}`}>
      {(underground ? TUNNEL_STROKES : surface).map((stroke) => (
        <path key={stroke} className={`way-${stroke}`} d={d} />
      ))}
    </g>
  );
}

interface BackdropProps {
  tracks: Track[];
  rails: boolean;
  light: Light;
  /** Where Chaos has put the lights out. */
  dark: Place[];
}

const DARK_RADIUS = 84;

function Night({ light: { tint, windows, east }, dark }: Pick<BackdropProps, 'light' | 'dark'>) {
  const surface = { width: BOARD.width, height: BOARD.surface };
  return (
    <>
      <linearGradient id="eastern-sky">
        <stop offset="0.5" stopColor="#ffe9c0" stopOpacity={0} />
        <stop offset="1" stopColor="#ffe9c0" stopOpacity={0.7} />
      </linearGradient>
      <mask id="lights-on">
        <rect {...surface} fill="#fff" />
        {dark.map((place) => (
          <circle key={place} cx={pointOf(place).x} cy={pointOf(place).y} r={DARK_RADIUS} />
        ))}
      </mask>
      <rect {...surface} fill={tint} />
      {east > 0 && <rect {...surface} fill="url(#eastern-sky)" fillOpacity={east} />}
      {windows > 0 && <image {...surface} href={windowsUrl} opacity={windows} mask="url(#lights-on)" />}
    </>
  );
}

/** What lies under the pieces, and changes with the hour at most. Without Freight Trains the tracks are roads. */
export const Backdrop = memoByValue(({ tracks, rails, light, dark }: BackdropProps) => (
  <svg className="board-sheet board-backdrop" viewBox={`0 0 ${BOARD.width} ${BOARD.withTunnel}`} aria-hidden="true">
    <image href={terrain} width={BOARD.width} height={BOARD.withTunnel} />
    <rect className="board-wash" fillOpacity={0.4 - 0.36 * light.windows} width={BOARD.width} height={BOARD.surface} />
    <Night light={light} dark={dark} />
    {tracks.map((track) => (
      <Way key={track} place={track} d={trackPath(track)} rails={rails} />
    ))}
  </svg>
));

/** The links of a planned move, on a lit bed. */
export const LitPath = memoByValue(({ places, rails }: { places: Place[]; rails: boolean }) => {
  const links = new Set(places.flatMap((place, index) => linkBetween(place, places[index + 1] ?? place) ?? []));
  return (
    <svg className="board-sheet lit-path" viewBox={`0 0 ${BOARD.width} ${BOARD.withTunnel}`} aria-hidden="true">
      <path className="lit-edge" d={[...links].map(linkPath).join('')} />
      {[...links].map((link) => (
        <Way key={link} place={link} d={linkPath(link)} rails={rails} />
      ))}
    </svg>
  );
});
