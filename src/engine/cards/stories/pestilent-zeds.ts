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
  text: 'Put the Pestilent marker on the ordinary Zed farthest from Town Center (the strongest if tied; players break any further tie). Whenever that Zed moves without starting a combat and the next space toward Town Center holds non-Zed units, it makes a Gunfire attack on them at its current Strength, with no Terrain shift.',
  ruling:
    'The card names no track and does not exclude Super-Zeds; it is also played as applying only to the Story track. Chosen: the whole board, ordinary Zeds only.',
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
