import { list } from '../../../engine/app';
import { disc } from '../art/shapes';

// Cells of a three by three grid, in reading order.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pipsOf = (die: number) =>
  PIPS[die - 1]
    ?.map((cell) => disc(10 + (cell % 3) * 10, 10 + Math.floor(cell / 3) * 10, die === 1 ? 5.5 : 3.8))
    .join('');

/** Dice lie still unless they are `thrown` this moment. */
export function Dice({ dice, size, thrown }: { dice: number[]; size: number; thrown?: boolean }) {
  return (
    <span className={thrown ? 'dice thrown' : 'dice'} role="img" aria-label={`Dice: ${list(dice)}`}>
      {dice.map((die, index) => (
        <svg key={`${index}-${die}`} className="die" width={size} height={size} viewBox="0 0 40 43" aria-hidden="true">
          <rect y="3" width="40" height="40" rx="7" fill="#b89b62" />
          <rect width="40" height="40" rx="7" fill="#fff" />
          <path d={pipsOf(die)} fill={die === 1 ? 'var(--red)' : 'var(--ink)'} />
        </svg>
      ))}
    </span>
  );
}
