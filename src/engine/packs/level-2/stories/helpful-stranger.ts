import type { StoryCard } from '../../../rules/definitions';
import { beforeFight, shifting } from '../effects/keep-cards';

const id = 'helpful-stranger';

export const helpfulStrangerStory: StoryCard = {
  id,
  title: 'Helpful Stranger',
  icon: 'shaking-hands',
  track: 'most-chaos',
  timing: 'Before the roll, when one of your fighters attacks or defends in Hand-to-hand.',
  summary: '3 shifts in one fight.',
  text: 'The fighter has 3 shifts in this fight.',
  hooks: beforeFight(id, () => true, shifting(id, 3)),
};
