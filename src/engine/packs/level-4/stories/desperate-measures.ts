import type { StoryCard } from '../../../rules/definitions';
import { against } from '../../level-1/effects/keep-cards';
import { lowersInfection } from '../../level-1/effects/rewards';

const id = 'desperate-measures';

export const desperateMeasuresStory: StoryCard = {
  id,
  title: 'Desperate Measures',
  icon: 'broken-heart',
  track: 'fewest-zeds',
  timing: 'At any time, for no Action, if you have Ammo.',
  summary: 'Any time: pay 1 Ammo to lower Infection by 5.',
  text: 'For 1 Ammo, Infection drops by 5.',
  power: lowersInfection(id, 5, { ammo: 1 }),
  hooks: against(id, 'infection', 5),
};
