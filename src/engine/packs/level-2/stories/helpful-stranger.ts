import type { StoryCard } from '../../../rules/definitions';
import { beforeFight, shifting } from '../../level-1/effects/keep-cards';

const id = 'helpful-stranger';

export const helpfulStrangerStory: StoryCard = {
  id,
  title: 'Helpful Stranger',
  icon: 'shaking-hands',
  track: 'most-chaos',
  timing: 'Before the roll, when one of your fighters attacks or defends in Hand-to-hand.',
  summary: 'Far better odds in one fight (3 shifts).',
  text: 'The fighter has 3 shifts in this fight.',
  hooks: beforeFight(id, () => true, shifting(id, 3)),
};
