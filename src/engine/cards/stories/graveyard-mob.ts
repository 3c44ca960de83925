import type { StoryCard } from '../../core/definitions';
import { spawnMob } from '../../round/spawn';

const id = 'graveyard-mob';

export const graveyardMobStory: StoryCard = {
  id,
  title: 'Graveyard Mob',
  level: 1,
  track: 'mountain',
  summary: 'Two new Zeds on St. Thomas.',
  text: "Place 2 new ordinary Zeds together, as a mob, on St. Thomas (forest #4), whatever the Story track. A Zed that would break the stacking limit goes to the nearest space with room toward that track's Start space (or to another Start space if there is none). Resolve the arrival as Zeds entering the space, including Hand-to-hand against any units there.",
  resolve: (game) => spawnMob(game, 'forest-4', 2, id),
};
