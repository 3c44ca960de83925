import type { StoryCard } from '../../core/definitions';
import { beforeFight, shifting } from '../effects/keep-cards';

const id = 'bulldozer';

export const bulldozerStory: StoryCard = {
  id,
  title: 'Bulldozer',
  level: 1,
  track: 'choice',
  timing: 'When a Player unit starts Hand-to-hand as the attacker, before the dice are rolled.',
  summary: '2 shifts in one attack.',
  text: 'That unit gets 2 shifts in this combat.',
  hooks: beforeFight(id, (fight) => fight.attacking, shifting(id, 2)),
};
