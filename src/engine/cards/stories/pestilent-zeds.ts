import { distanceOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { highest } from '../../core/lists';
import { isOrdinaryZed } from '../../core/roles';
import { inPlay, strengthOf } from '../../core/units';
import { markZed } from '../effects/zeds';

const id = 'pestilent-zeds';

export const pestilentZedsStory: StoryCard = {
  id,
  title: 'Pestilent Zeds',
  level: 3,
  track: 'forest',
  summary: 'The farthest Zed becomes Pestilent.',
  text: 'The ordinary Zed farthest from Town Center (the strongest of those; you break any tie left) becomes Pestilent. Whenever it advances without a fight, it makes a Gunfire attack at its own Strength, with no shifts, on a fighter or Looters on the next space inward, but never into Town Center.',
  ruling:
    'Some play this on the Story track alone, or let it mark a Super-Zed. Here it is the whole map, and ordinary Zeds only.',
  *resolve(game) {
    const farthest = highest(inPlay(game, isOrdinaryZed), (zed) => distanceOf(zed.at));
    yield* markZed(
      game,
      highest(farthest, (zed) => strengthOf(game, zed)),
      'pestilent',
      id,
    );
  },
};
