import { count } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import type { AimRules } from '../../rules/missions/aim';
import { rumorById } from './all-rumors';
import { rumorMillOf, rumorsFound, rumorsThatAre } from './whereabouts';

declare module '../../rules/missions/aim' {
  interface AimFields {
    reveal: { count: number };
    /** So many Secure rumors are in the hand. */
    unplayed: { count: number };
  }
}

const unseen = (game: Game) => [...rumorMillOf(game).stack, ...rumorsThatAre(game, 'hidden')];

const tooFew = (rumors: string[], need: number, name: string) =>
  rumors.length < need && `A goal asks for ${count(need, name)}, and the game has ${rumors.length}.`;

export const RUMOR_AIMS: AimRules = {
  reveal: {
    when: 'any-time',
    fields: (z) => ({ count: z.int() }),
    title: (_, aim) => `Reveal ${count(aim.count, 'rumor')}`,
    measure(game, { count: need }) {
      const { length } = rumorsFound(game);
      return { holds: length >= need, final: length >= need, progress: [length, need] };
    },
    problem: (game, aim) => tooFew(unseen(game), aim.count, 'rumor'),
    rest: (game, aim) => ({ ...aim, count: Math.max(0, aim.count - rumorsFound(game).length) }),
  },
  unplayed: {
    fields: (z) => ({ count: z.int() }),
    title: (_, aim) => `End with ${count(aim.count, 'Secure rumor')} in hand`,
    measure(game, { count: need }) {
      const { length } = rumorsThatAre(game, 'hand');
      return { holds: length >= need, progress: [length, need] };
    },
    problem(game, aim) {
      const secure = unseen(game).filter((id) => rumorById(id).type === 'secure');
      return tooFew([...secure, ...rumorsThatAre(game, 'hand')], aim.count, 'Secure rumor');
    },
  },
};
