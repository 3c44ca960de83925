import { highest } from '../../../kernel/lists';
import { distanceOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { isOrdinaryZed } from '../../../rules/roles';
import { inPlay, strengthOf } from '../../../rules/units';
import { markZed } from '../../level-1/effects/zeds';

const id = 'pestilent-zeds';

export const pestilentZedsStory: StoryCard = {
  id,
  title: 'Pestilent Zeds',
  track: 'forest',
  summary: 'The farthest Zed turns Pestilent: it strikes the space ahead as it advances.',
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
