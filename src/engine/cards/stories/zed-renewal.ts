import { discard } from '../../combat/death';
import type { StoryCard } from '../../core/definitions';
import { lowest } from '../../core/lists';
import { isZed } from '../../core/roles';
import { inPlay, strengthOf } from '../../core/units';
import { clearZedHits } from '../../units/zeds/recovery';
import { replaceZed } from '../effects/zeds';

const id = 'zed-renewal';

export const zedRenewalStory: StoryCard = {
  id,
  title: 'Zed Renewal',
  level: 5,
  track: 'least-chaos',
  summary: 'The weakest Zeds are replaced. All shed their Hits.',
  text: 'Every Zed of any kind that has the lowest Strength on the map is swapped for a fresh ordinary Zed. Its markers are lost, and a Super-Zed or Spreader leaves the game. Then every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  *resolve(game) {
    for (const zed of lowest(inPlay(game, isZed), (zed) => strengthOf(game, zed)))
      yield* replaceZed(game, zed, discard, id);
    clearZedHits(game, id);
  },
};
