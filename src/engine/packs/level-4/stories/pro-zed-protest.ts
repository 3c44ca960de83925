import type { StoryCard } from '../../../rules/definitions';
import { rollAndPay } from '../../level-1/effects/tolls';

const id = 'pro-zed-protest';

export const proZedProtestStory: StoryCard = {
  id,
  title: 'Pro-Zed Protest',
  track: 'choice',
  summary: 'Roll a die, and pay that much in Supplies, Ammo, Infection or Hits.',
  text: 'Roll 1 die and pay that many points. Each is 1 Supplies or 1 Ammo, while they last, 1 more Infection, or 1 Hit on a fighter of your choice.',
  resolve: (game) => rollAndPay(game, ['supplies', 'ammo', 'infection', 'hit'], id),
};
