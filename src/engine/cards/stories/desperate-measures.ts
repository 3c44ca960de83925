import type { StoryCard } from '../../core/definitions';
import { against } from '../effects/keep-cards';
import { lowersInfection } from '../effects/rewards';

const id = 'desperate-measures';

export const desperateMeasuresStory: StoryCard = {
  id,
  title: 'Desperate Measures',
  icon: 'broken-heart',
  level: 4,
  track: 'fewest-zeds',
  timing: 'At any time, for no Action, if you have Ammo.',
  summary: 'Any time: 1 Ammo for 5 less Infection.',
  text: 'For 1 Ammo, Infection drops by 5.',
  power: lowersInfection(id, 5, { ammo: 1 }),
  hooks: against(id, 'infection', 5),
};
