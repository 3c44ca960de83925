import type { StoryCard } from '../../../rules/definitions';
import { gaining } from '../effects/rewards';

const id = 'spoiled-stock';

export const spoiledStockStory: StoryCard = {
  id,
  title: 'Spoiled Stock',
  track: 'forest',
  summary: 'Lose 2 Supplies and 1 Ammo.',
  text: 'You lose 2 Supplies and 1 Ammo, as far as you have them.',
  resolve: gaining(id, { supplies: -2, ammo: -1 }),
};
