import type { Piece } from '../../../engine/app';
import { Icon } from '../art/Icon';

const HOUSE = 'M0-13 12-4V11H-12V-4Z';
const ARROW_TAG = 'M-12-11H6L12 0 6 11H-12Z';

/** Villagers at home or Refugees on the road, centred on 0,0 and 24 wide. */
export function People({ piece }: { piece: Piece }) {
  const home = piece.role === 'villagers';
  const outline = home ? HOUSE : ARROW_TAG;
  return (
    <g className={`people role-${piece.role} is-${piece.is}`}>
      <path className="token-shadow" d={outline} transform="translate(0 2)" />
      <path className="people-face" d={outline} />
      <Icon name={piece.icon} size={17} x={home ? 0 : -1.5} y={home ? 1.5 : 0} />
      {piece.aboard !== null && <path className="people-wheels" d="M-6 12h0M5 12h0" />}
    </g>
  );
}
