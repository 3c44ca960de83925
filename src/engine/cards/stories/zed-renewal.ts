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
  text: 'Find the lowest current Strength among all Zed units on the board, Super-Zeds and Spreaders included. Replace every unit with that Strength by a new ordinary Zed, full side up, on the same space (draw the new one before returning the old). Replaced ordinary Zeds go back to the bag and lose their markers; replaced Super-Zeds and Spreaders leave the game. Then remove all Hit markers from all Zed units; reduced units stay on their reduced side.',
  *resolve(game) {
    for (const zed of lowest(inPlay(game, isZed), (zed) => strengthOf(game, zed)))
      yield* replaceZed(game, zed, discard, id);
    clearZedHits(game, id);
  },
};
