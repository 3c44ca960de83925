import type { StoryCard } from '../../core/definitions';
import { spawnMob } from '../../round/spawn';

const id = 'lake-zeds';

export const lakeZedsStory: StoryCard = {
  id,
  title: 'Lake Zeds',
  level: 1,
  track: 'most-zeds',
  summary: 'A new Zed on the Campground.',
  text: "Place 1 new ordinary Zed on the Campground (mountain #2), whatever the Story track. A Zed that would break the stacking limit goes to the nearest space with room toward that track's Start space (or to another Start space if there is none). Resolve the arrival as Zeds entering the space, including Hand-to-hand against any units there.",
  resolve: (game) => spawnMob(game, 'mountain-2', 1, id),
};
