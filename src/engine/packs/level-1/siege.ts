import type { Goal, Occasion } from '../../kernel/game';
import { placeName } from '../../rules/board/map';

/** A goal that holds until `breaks` gives the sentence for its fall. */
export function goalToKeep(id: string, title: string, breaks: (occasion: Occasion) => string | false): Goal {
  return {
    id,
    title,
    stake: 'kept',
    judge({ world }, occasion) {
      const cause = occasion ? breaks(occasion) : world.ending?.goal === id && world.ending.cause;
      return cause ? { status: 'failed', cause } : { status: 'open' };
    },
  };
}

const townCenter = goalToKeep('town-center', 'Keep the Zeds out of Town Center', (occasion) => {
  if (occasion.is !== 'breach') return false;
  if (occasion.defended) return 'The last defence of Town Center fell.';
  return `Zeds broke into Town Center${occasion.from ? ` from ${placeName(occasion.from)}` : ''}.`;
});

const dawn: Goal = {
  id: 'dawn',
  title: 'Hold out until dawn',
  stake: 'won',
  judge: ({ world }, occasion) =>
    occasion?.is === 'dawn' || world.ending?.outcome === 'won'
      ? { status: 'met', cause: 'Dawn breaks, and Farmingdale still stands.' }
      : { status: 'open' },
};

export const SIEGE = [townCenter, dawn];
