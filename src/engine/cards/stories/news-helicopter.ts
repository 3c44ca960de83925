import { isUnderground } from '../../board/geography';
import { travel } from '../../board/movement';
import { cannotEndOn } from '../../board/route';
import { blocked } from '../../board/stacking';
import type { StoryCard } from '../../core/definitions';
import { heroTrip } from '../effects/keep-cards';

const id = 'news-helicopter';

export const newsHelicopterStory: StoryCard = {
  id,
  title: 'News Helicopter',
  level: 5,
  track: 'most-chaos',
  timing: 'When a Hero on a surface space takes a Move Action (the Action is still paid).',
  summary: 'A Hero flies to any space above ground.',
  text: 'Instead of moving normally, place that Hero on any other surface space where it could legally end a move, ignoring distance and everything in between. Town Center, the Hospital and the Laboratory count as surface spaces. If the destination holds Zeds or Looters, the Hero attacks them in Hand-to-hand.',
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
