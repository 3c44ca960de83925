import type { StoryCard } from '../../core/definitions';
import { newHero, noHeroLeft } from '../effects/rewards';

const id = 'hero-arrives';

export const heroArrivesStory: StoryCard = {
  id,
  title: 'Hero Arrives',
  level: 4,
  track: 'most-zeds',
  timing: 'During the Action Phase; costs no Action.',
  summary: 'A random Hero joins the defence.',
  text: "Draw 1 available (of this game's level or lower, not in play and not in the Cemetery) Hero at random. After seeing who it is, place it at full Strength in Town Center or on any Start space. Resolve its on-entry ability, if any.",
  power: { check: noHeroLeft, use: newHero(id) },
};
