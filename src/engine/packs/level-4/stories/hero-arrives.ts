import type { StoryCard } from '../../../rules/definitions';
import { newHero, noHeroLeft } from '../../level-1/effects/rewards';

const id = 'hero-arrives';

export const heroArrivesStory: StoryCard = {
  id,
  title: 'Hero Arrives',
  icon: 'cape',
  track: 'most-zeds',
  timing: 'In the Action Phase, for no Action.',
  summary: 'A random Hero joins the defence.',
  text: 'A random Hero (of this level or lower, neither in play nor in the Cemetery) arrives, with any on-entry ability. See who it is, then pick Town Center or a Start space.',
  power: { check: noHeroLeft, use: newHero(id) },
};
