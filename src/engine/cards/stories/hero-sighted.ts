import { startOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { SURFACE_TRACKS } from '../../core/words';
import { available, bringInAtOneOf, chooseNewcomer } from '../../round/reinforcements';
import { noHeroLeft } from '../effects/rewards';

const id = 'hero-sighted';

export const heroSightedStory: StoryCard = {
  id,
  title: 'Hero Sighted',
  level: 2,
  track: 'highway',
  timing: 'During the Action Phase; costs no Action.',
  summary: 'A Hero of your choice arrives on a Start space.',
  text: "Choose 1 available (of this game's level or lower, not in play and not in the Cemetery) Hero and place it at full Strength on the forest, mountain, highway or suburbs Start space. Resolve its on-entry ability, if any.",
  power: {
    check: noHeroLeft,
    *use(game) {
      const is = yield* chooseNewcomer(game, id, available(game, 'hero'));
      if (is) yield* bringInAtOneOf(game, is, SURFACE_TRACKS.map(startOf), id);
    },
  },
};
