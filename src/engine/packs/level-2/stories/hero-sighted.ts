import { startOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { available, bringInAtOneOf, chooseNewcomer } from '../../../rules/round/reinforcements';
import { SURFACE_TRACKS } from '../../../rules/words';
import { noHeroLeft } from '../../level-1/effects/rewards';

const id = 'hero-sighted';

export const heroSightedStory: StoryCard = {
  id,
  title: 'Hero Sighted',
  icon: 'binoculars',
  track: 'highway',
  timing: 'In the Action Phase, for no Action.',
  summary: 'A Hero of your choice arrives on a Start space.',
  text: 'A Hero of your choice (of this level or lower, neither in play nor in the Cemetery) comes to a Start space above ground, with any on-entry ability.',
  power: {
    check: noHeroLeft,
    *use(game) {
      const is = yield* chooseNewcomer(game, id, available(game, 'hero'));
      if (is) yield* bringInAtOneOf(game, is, SURFACE_TRACKS.map(startOf), id);
    },
  },
};
