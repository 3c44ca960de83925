import { createContext, use } from 'react';
import type { Piece } from '../../../engine/app';
import { Icon } from '../art/Icon';

/** Who rides each train, by the train's kind, which its preview shares. */
export const Aboard = createContext<Record<string, Piece[]>>({});

/** Their heads, above the boiler. */
export function Passengers({ train, facing }: { train: Piece; facing: 1 | -1 }) {
  return use(Aboard)[train.is]?.map(({ id, icon, role }, seat) => (
    <g key={id} className={`passenger is-${role}`} transform={`translate(${facing * (seat * 19 - 1)} -15)`}>
      <circle r={9} />
      <Icon name={icon} size={13} x={0} y={0} />
    </g>
  ));
}
