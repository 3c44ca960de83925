import type { StoryCard } from '../../../rules/definitions';
import { spawnMob } from '../../../rules/round/spawn';

const id = 'graveyard-mob';

export const graveyardMobStory: StoryCard = {
  id,
  title: 'Graveyard Mob',
  track: 'mountain',
  summary: 'Two new Zeds on St. Thomas.',
  text: 'A mob of 2 new Zeds comes to St. Thomas (forest #4), whatever the Story track. With no room there, a Zed takes the next space outward that has some. New Zeds attack any fighter where they land.',
  resolve: (game) => spawnMob(game, 'forest-4', 2, id),
};
