import type { StoryCard } from '../../core/definitions';
import { gaining } from '../effects/rewards';

const id = 'spoiled-stock';

export const spoiledStockStory: StoryCard = {
  id,
  title: 'Spoiled Stock',
  level: 1,
  track: 'forest',
  summary: 'Lose 2 Supplies and 1 Ammo.',
  text: 'Lose 2 Supplies and 1 Ammo. Neither drops below 0, and a shortfall has no further penalty.',
  resolve: gaining(id, { supplies: -2, ammo: -1 }),
};
