import { isUnderground } from '../../../rules/board/geography';
import { travel } from '../../../rules/board/movement';
import { cannotEndOn } from '../../../rules/board/route';
import { blocked } from '../../../rules/board/stacking';
import type { StoryCard } from '../../../rules/definitions';
import { heroTrip } from '../../level-1/effects/keep-cards';

const id = 'news-helicopter';

export const newsHelicopterStory: StoryCard = {
  id,
  title: 'News Helicopter',
  icon: 'video-camera',
  track: 'most-chaos',
  timing: 'As the Move Action of a Hero above ground, which is still paid.',
  summary: 'A Hero flies to any space above ground.',
  text: 'The Hero flies to any place above ground where a move could end, whatever lies between, and attacks any Zeds or Looters there. Town Center, the Hospital and the Laboratory are above ground.',
  power: heroTrip(id, {
    canGo: (game, hero, to) =>
      to !== hero.at &&
      !isUnderground(hero.at) &&
      !isUnderground(to) &&
      !blocked(game, hero, hero.at, to) &&
      !cannotEndOn(game, hero, to),
    go: (game, hero, to) => travel(game, [hero], [to], 'jump', id),
  }),
};
