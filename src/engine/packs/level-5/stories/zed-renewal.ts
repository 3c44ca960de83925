import { lowest } from '../../../kernel/lists';
import { discard } from '../../../rules/combat/death';
import type { StoryCard } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { inPlay, strengthOf } from '../../../rules/units';
import { clearZedHits } from '../../level-1/effects/recovery';
import { replaceZed } from '../../level-1/effects/zeds';

const id = 'zed-renewal';

export const zedRenewalStory: StoryCard = {
  id,
  title: 'Zed Renewal',
  track: 'least-chaos',
  summary: 'Fresh Zeds replace the weakest. All Zeds lose their Hit markers.',
  text: 'Every Zed of any kind that has the lowest Strength on the map is swapped for a fresh ordinary Zed. Its markers are lost, and a Super-Zed or Spreader leaves the game. Then every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  *resolve(game) {
    for (const zed of lowest(inPlay(game, isZed), (zed) => strengthOf(game, zed)))
      yield* replaceZed(game, zed, discard, id);
    clearZedHits(game, id);
  },
};
