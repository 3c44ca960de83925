import type { Piece } from '../../../engine/app';
import { Badges, OwnerBadge } from './Badges';
import { Figure } from './Figure';
import { HitPips } from './HitPips';
import { isZed } from './kinds';

const BUST = 46;

/** A Zed's size is its Strength, and a Super-Zed towers. */
function sizeOnBoard({ role, strength }: Piece) {
  if (role === 'super-zed') return 70;
  return role === 'zed' ? 41 + 2.2 * Math.min(strength ?? 0, 9) : BUST;
}

/** A figure on a base with its Strength and Hits, centred on 0,0, 40 wide and 58 high. Only the board gives a `facing`. */
export function Standee({ piece, facing }: { piece: Piece; facing?: 1 | -1 }) {
  const strength = String(piece.strength ?? '');
  return (
    <g className={`standee notranslate role-${piece.role}${piece.coma ? ' is-in-coma' : ''}`}>
      <Figure piece={piece} size={facing ? sizeOnBoard(piece) : BUST} y={13} mirrored={isZed(piece) && facing === 1} />
      <rect className="token-shadow" x={-20} y={13} width={40} height={19} rx={5} />
      <rect className="standee-base" x={-20} y={10} width={40} height={19} rx={5} />
      <text
        className="standee-strength"
        x={-10.5}
        y={26.4}
        textLength={strength.length > 1 ? 16 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {strength}
      </text>
      <HitPips piece={piece} x={strength ? 8 : 0} y={19.5} />
      {piece.owner !== null && <OwnerBadge owner={piece.owner} />}
      <Badges piece={piece} x={16} y={2} />
    </g>
  );
}
