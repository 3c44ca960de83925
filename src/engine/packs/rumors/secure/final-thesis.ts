import { chooseId } from '../../../kernel/choose';
import type { Game } from '../../../kernel/game';
import { removeOne } from '../../../kernel/lists';
import { keepCard, storyById } from '../../../rules/round/story';
import { secureRumor } from '../rumor';

const id = 'final-thesis';

const discardedKeepCards = (game: Game): string[] =>
  game.world.storyDiscard.filter((card) => storyById(game, card).timing);

export const finalThesis = secureRumor({
  id,
  title: 'Final Thesis: What Have We Learned?',
  icon: 'graduate-cap',
  summary: 'Take back 3 discarded Keep cards.',
  text: 'In the Action Phase: search the discarded Story cards for 3 Keep cards, and hold them again.',
  ruling: 'You need not take all 3.',
  power: {
    check: (game) => discardedKeepCards(game).length === 0 && 'The Story discard pile holds no Keep card.',
    *use(game) {
      for (const pass of [undefined, 'No more', 'No more']) {
        const question = { rule: id, prompt: 'Which Keep card do you take back?', pass };
        const card = yield* chooseId(game, 'story', question, () => discardedKeepCards(game));
        if (!card) return;
        removeOne(game.world.storyDiscard, card);
        keepCard(game, card);
      }
    },
  },
});
