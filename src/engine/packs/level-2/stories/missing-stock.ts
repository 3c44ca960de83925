import type { StoryCard } from '../../../rules/definitions';
import { lose, STOCK_NAMES, STOCKS, sayStock } from '../../../rules/resources';
import { rollOn } from '../../../rules/rolls';

const id = 'missing-stock';

export const missingStockStory: StoryCard = {
  id,
  title: 'Missing Stock',
  track: 'choice',
  summary: 'Lose up to 2 Supplies and up to 2 Ammo.',
  text: 'Roll 1 die for Supplies and then 1 for Ammo. As far as you have them, you lose 2 on 1-2, 1 on 3-5, and none on 6.',
  *resolve(game) {
    for (const stock of STOCKS) {
      const name = STOCK_NAMES[stock];
      lose(
        game,
        stock,
        yield* rollOn(game, [2, 2, 1, 1, 1, 0], {
          rule: id,
          purpose: `Missing ${name}`,
          says: (lost) => (lost > 0 ? `Lose ${sayStock(lost, stock)}` : 'Nothing is missing'),
        }),
        id,
      );
    }
  },
};
