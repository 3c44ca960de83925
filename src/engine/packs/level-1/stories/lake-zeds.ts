import type { StoryCard } from '../../../rules/definitions';
import { spawnMob } from '../../../rules/round/spawn';

const id = 'lake-zeds';

export const lakeZedsStory: StoryCard = {
  id,
  title: 'Lake Zeds',
  track: 'most-zeds',
  summary: 'A new Zed on the Campground.',
  text: 'A new Zed comes to the Campground (mountain #2), whatever the Story track. With no room there, a Zed takes the next space outward that has some. New Zeds attack any fighter where they land.',
  resolve: (game) => spawnMob(game, 'mountain-2', 1, id),
};
