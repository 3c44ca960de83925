import type { StoryCard } from '../../../rules/definitions';
import { against } from '../../level-1/effects/keep-cards';
import { lowersInfection } from '../../level-1/effects/rewards';

const id = 'bonfire';

export const bonfireStory: StoryCard = {
  id,
  title: 'Bonfire',
  icon: 'campfire',
  track: 'fewest-zeds',
  timing: 'At any time, for no Action.',
  summary: 'Any time: 2 less Infection.',
  text: 'Infection drops by 2.',
  power: lowersInfection(id, 2),
  hooks: against(id, 'infection', 2),
};
