import { lowest } from '../../../kernel/lists';
import { distanceOf, trackOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { activate } from '../../../rules/round/advance';
import { markZed, strongestOrdinaryZeds } from '../../level-1/effects/zeds';

const id = 'alpha-zed';

export const alphaZedStory: StoryCard = {
  id,
  title: 'Alpha Zed',
  track: 'suburbs',
  summary: 'The strongest Zed turns Leader and fights better. Its track moves now.',
  text: 'The strongest ordinary Zed on the map (the nearest Town Center of those; you break any tie left) becomes the Leader, and its track activates. Until it is killed, the Zeds have 1 shift in every Hand-to-hand that it is in.',
  ruling:
    'The sources list this card under both Level III and Level V, and some play it on the Story track alone. Here it is Level V, and the whole map.',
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
