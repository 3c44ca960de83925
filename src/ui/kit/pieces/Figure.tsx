import type { Piece } from '../../../engine/app';
import { Cutout } from '../art/Cutout';
import { Icon } from '../art/Icon';

/** A unit keeps its looks all game, and its like do not all share them. */
export function figureOf({ id, is, reduced }: Pick<Piece, 'id' | 'is' | 'reduced'>): string {
  const lot = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  if (is === 'zed') return `zed-${(lot % 6) + 1}${reduced ? '-reduced' : ''}`;
  return is === 'civilians' && lot % 3 > 0 ? `civilians-${(lot % 3) + 1}` : is;
}

interface FigureProps {
  piece: Piece;
  size: number;
  x?: number;
  /** Where its feet are. */
  y: number;
  mirrored?: boolean;
}

/** A unit's picture, or its icon while that loads. */
export function Figure({ piece, size, x = 0, y, mirrored }: FigureProps) {
  return (
    <Cutout folder="figures" name={figureOf(piece)} width={size} {...{ x, y, mirrored }}>
      <circle className="stand-in" cx={x} cy={y - size * 0.4} r={size * 0.38} />
      <Icon name={piece.icon} size={size * 0.56} x={x} y={y - size * 0.4} className="stand-in-icon" />
    </Cutout>
  );
}
