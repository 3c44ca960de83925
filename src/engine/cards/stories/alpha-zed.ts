import { distanceOf, trackOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { lowest } from '../../core/lists';
import { activate } from '../../round/advance';
import { markZed, strongestOrdinaryZeds } from '../effects/zeds';

const id = 'alpha-zed';

export const alphaZedStory: StoryCard = {
  id,
  title: 'Alpha Zed',
  level: 5,
  track: 'suburbs',
  summary: 'The strongest Zed becomes a Leader, and its track moves.',
  text: "Put the Leader marker on the strongest ordinary Zed on the board (if tied, the nearest to Town Center; players break any further tie). Then activate the track that Zed is on, moving all its Zeds as usual. Until that Zed is eliminated, every Hand-to-hand it is in has 1 shift in the Zeds' favour.",
  ruling:
    'Listed both with the level 3 cards and as level 5 (chosen: level 5). Also played as looking only at the Story track (chosen: the whole board, as the card names no track).',
  *resolve(game) {
    const leader = yield* markZed(
      game,
      lowest(strongestOrdinaryZeds(game), (zed) => distanceOf(zed.at)),
      'leader',
      id,
    );
    const track = leader && trackOf(leader.at);
    if (track) yield* activate(game, track);
  },
};
