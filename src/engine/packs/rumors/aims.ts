import { count } from '../../kernel/english';
import type { AimRules } from '../../rules/missions/aim';
import { rumorsFound, rumorsThatAre } from './whereabouts';

declare module '../../rules/missions/aim' {
  interface AimFields {
    reveal: { count: number };
    /** So many Secure rumors are in the hand. */
    unplayed: { count: number };
  }
}

export const RUMOR_AIMS: AimRules = {
  reveal: {
    fields: (z) => ({ count: z.int() }),
    title: (_, aim) => `Reveal ${count(aim.count, 'rumor')}`,
    measure(game, { count: need }) {
      const { length } = rumorsFound(game);
      return { holds: length >= need, final: length >= need, progress: [length, need] };
    },
  },
  unplayed: {
    fields: (z) => ({ count: z.int() }),
    title: (_, aim) => `End with ${count(aim.count, 'Secure rumor')} in hand`,
    measure(game, { count: need }) {
      const { length } = rumorsThatAre(game, 'hand');
      return { holds: length >= need, progress: [length, need] };
    },
  },
};
