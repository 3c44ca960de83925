import type { DecisionView, OptionView } from '../../../engine/app';

const ROOM = { units: 3, spaces: 6 };

/** Answers that stand on the board and are too many for the dock. They go in a list, so as not to cover the board. */
export function listedOptions({ options }: DecisionView): OptionView[] {
  const onBoard = options.filter(({ unit, space }) => unit || space);
  return onBoard.length > (onBoard.some(({ unit }) => unit) ? ROOM.units : ROOM.spaces) ? onBoard : [];
}
