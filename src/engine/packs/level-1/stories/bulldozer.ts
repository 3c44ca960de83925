import type { StoryCard } from '../../../rules/definitions';
import { beforeFight, shifting } from '../effects/keep-cards';

const id = 'bulldozer';

export const bulldozerStory: StoryCard = {
  id,
  title: 'Bulldozer',
  icon: 'bulldozer',
  track: 'choice',
  timing: 'Before the roll, when one of your fighters attacks in Hand-to-hand.',
  summary: 'Much better odds in one attack (2 shifts).',
  text: 'The attacker has 2 shifts in this fight.',
  hooks: beforeFight(id, (fight) => fight.attacking, shifting(id, 2)),
};
