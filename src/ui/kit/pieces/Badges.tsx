import type { Piece } from '../../../engine/app';
import { Icon } from '../art/Icon';
import { disc } from '../art/shapes';
import { PLAYERS } from './players';
import { rumorIcon } from './RumorToken';

const MARKER_ICONS: Record<string, string> = {
  'well-armed': 'revolver',
  'civilian-leader': 'flying-flag',
  trained: 'rank-3',
  defiant: 'fist',
  coma: 'night-sleep',
  fast: 'sprint',
  smart: 'brain',
  tenacious: 'shield',
  toxic: 'poison-bottle',
  pestilent: 'fly',
  leader: 'crown',
};

/** Drawn, because the fonts have no such signs. */
const SYMBOLS = {
  circle: disc(0, 0, 3.4),
  triangle: 'M0-4.2 4 3H-4Z',
  square: 'M-3-3H3V3H-3Z',
  diamond: 'M0-4.3 4.3 0 0 4.3-4.3 0Z',
};
const COLUMN = { height: 30, pitch: 13 };

function badgesOf(piece: Piece) {
  const markers = new Set([...(piece.coma ? ['coma'] : []), ...(piece.defiant ? ['defiant'] : []), ...piece.markers]);
  return [
    ...piece.rumors.map((rumor) => ({ id: rumor, kind: 'rumor', icon: rumorIcon(rumor) })),
    ...[...markers].map((marker) => ({ id: marker, kind: 'marker', icon: MARKER_ICONS[marker] ?? 'star-medal' })),
    ...(piece.granted > 0 ? [{ id: 'granted', kind: 'action', icon: 'power-lightning' }] : []),
  ];
}

/** A piece's rumors, markers and own Actions hang on it, in a column up from `x`, `y`. */
export function Badges({ piece, x, y }: { piece: Piece; x: number; y: number }) {
  const badges = badgesOf(piece);
  const pitch = Math.min(COLUMN.pitch, COLUMN.height / (badges.length - 1 || 1));
  return badges.map(({ id, kind, icon }, index) => (
    <g key={id} className={`unit-badge is-${kind}`} transform={`translate(${x} ${y - index * pitch})`}>
      <circle r={7} />
      <Icon name={icon} size={10} />
    </g>
  ));
}

/** The owner's symbol, on the corner of the base. */
export function OwnerBadge({ owner }: { owner: number }) {
  const player = PLAYERS[owner];
  if (!player) return null;
  return (
    <g className="owner-badge" transform="translate(-15 4)">
      <rect x={-5.8} y={-5.8} width={11.6} height={11.6} rx={3} fill={player.color} />
      <path d={SYMBOLS[player.shape]} />
    </g>
  );
}
