import type { Piece } from '../../../engine/app';
import { Icon } from '../art/Icon';
import { Badges, OwnerBadge } from './Badges';
import { HitPips } from './HitPips';

const LETTERS_THAT_FIT = 7;

/** A unit's square counter, centred on 0,0 and 40 wide. */
export function Counter({ piece }: { piece: Piece }) {
  const named = piece.role !== 'zed' && piece.role !== 'civilians';
  const strength = String(piece.strength ?? '');
  const wide = strength.length > 1;
  return (
    <g className={`counter notranslate role-${piece.role}${named ? ' is-named' : ''}`}>
      <rect className="counter-edge" x={-20} y={-16.5} width={40} height={40} rx={4.5} />
      <rect className="counter-face" x={-20} y={-20} width={40} height={40} rx={4.5} />
      <path className="counter-foot" d="M-20 9H20V15.5q0 4.5-4.5 4.5h-31q-4.5 0-4.5-4.5Z" />
      {named && (
        <>
          <path className="counter-head" d="M-19.5-10.2V-15.5q0-4 4-4h31q4 0 4 4V-10.2Z" />
          <text
            className="counter-name"
            y={-11.6}
            textLength={piece.shortName.length > LETTERS_THAT_FIT ? 37 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {piece.shortName}
          </text>
        </>
      )}
      <Icon
        name={piece.icon}
        size={named || wide ? 17 : 21}
        x={strength ? (wide ? -10.5 : -8.5) : 0}
        y={named ? -0.6 : -5.5}
        className="counter-icon"
      />
      <text
        className="counter-strength"
        x={wide ? 8.5 : 10}
        y={named ? 7 : 3.4}
        textLength={wide ? 19 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {strength}
      </text>
      <HitPips piece={piece} />
      {piece.coma && <rect className="counter-veil" x={-20} y={-20} width={40} height={29} rx={4.5} />}
      {piece.owner !== null && <OwnerBadge owner={piece.owner} />}
      <Badges piece={piece} y={named ? -23 : -19} />
    </g>
  );
}
