import type { StoryCard } from '../../../rules/definitions';
import { against } from '../../level-1/effects/keep-cards';
import { gaining } from '../../level-1/effects/rewards';

const id = 'supply-drop';

export const supplyDropStory: StoryCard = {
  id,
  title: 'Supply Drop',
  icon: 'parachute',
  track: 'forest',
  timing: 'At any time, for no Action.',
  summary: 'Any time: 2 Supplies and 2 Ammo.',
  text: 'You gain 2 Supplies and 2 Ammo.',
  power: { when: 'any-time', use: gaining(id, { supplies: 2, ammo: 2 }) },
  hooks: against(id, 'hunger', 2),
};
