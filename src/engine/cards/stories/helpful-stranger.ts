import type { StoryCard } from '../../core/definitions';
import { beforeFight, shifting } from '../effects/keep-cards';

const id = 'helpful-stranger';

export const helpfulStrangerStory: StoryCard = {
  id,
  title: 'Helpful Stranger',
  level: 2,
  track: 'most-chaos',
  timing:
    'At the start of any Hand-to-hand involving a Player unit (attacking or defending), before the dice are rolled.',
  summary: '3 shifts in one fight.',
  text: 'The Player unit gets 3 shifts in this combat only.',
  hooks: beforeFight(id, () => true, shifting(id, 3)),
};
