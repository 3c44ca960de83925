import type { StoryCard } from '../../core/definitions';
import { rollAndPay } from '../effects/tolls';

const id = 'pro-zed-protest';

export const proZedProtestStory: StoryCard = {
  id,
  title: 'Pro-Zed Protest',
  level: 4,
  track: 'choice',
  summary: 'Roll a die, and pay that much as you like.',
  text: 'Roll 1 die and pay that many points, in any mix the players choose. Each point is one of: lose 1 Supply; lose 1 Ammo; raise Infection by 1; inflict 1 Hit on a Hero or Civilians unit. A resource at 0 cannot be chosen.',
  resolve: (game) => rollAndPay(game, ['supplies', 'ammo', 'infection', 'hit'], id),
};
