import type { ActionOf } from '../../kernel/action';
import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { refuse } from '../../kernel/refusal';
import type { ActionRule } from '../../rules/actions/action-rule';
import { FREE } from '../../rules/cost';
import { RUMORS, rumorById } from './all-rumors';
import { holderOf, rumorsThatAre } from './whereabouts';

const playOf = (action: ActionOf<'use-rumor'>) => RUMORS.get(action.rumor)?.play;

const inReach = (game: Game): string[] => rumorsThatAre(game, 'held').concat(rumorsThatAre(game, 'hand'));

export const useRumor: ActionRule<'use-rumor'> = {
  rule: 'rumor.secure',
  fields: { rumor: 'id' },
  candidates: (game) =>
    inReach(game)
      .filter((rumor) => rumorById(rumor).play)
      .map((rumor) => ({ type: 'use-rumor', rumor })),
  check(game, action) {
    const play = playOf(action);
    if (play) return play.check(game);
    const known = RUMORS.has(action.rumor);
    return known
      ? refuse(action.rumor, 'This rumor works by itself.')
      : refuse('action.unknown', 'There is no such rumor.');
  },
  cost: (game, action) => playOf(action)?.cost(game) ?? FREE,
  perform: (game, action) => must(playOf(action), action.rumor).perform(game),
  offer(game, action) {
    const { id, title, type, icon = 'card-play' } = rumorById(action.rumor);
    const label = `${type === 'secure' ? 'Play' : 'Use'} ${title}`;
    return { label, icon, card: { kind: 'rumor', id }, unit: holderOf(game, id)?.id ?? null };
  },
  anyTime: (_, action) => playOf(action)?.anyTime ?? false,
  idle: () => true,
};
