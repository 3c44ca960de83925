import { numberOf } from '../../board/geography';
import { placeName } from '../../board/map';
import { chaosSpaces } from '../../board/markers';
import type { StoryCard } from '../../core/definitions';
import { disclose } from '../../core/report';
import { nameOf } from '../../core/units';
import { drawZed, placeZed, returnToBag } from '../../round/spawn';

const id = 'chaos-draws-zeds';

export const chaosDrawsZedsStory: StoryCard = {
  id,
  title: 'Chaos Draws Zeds',
  level: 2,
  track: 'suburbs',
  summary: 'Weak Zeds may appear on each space with Chaos.',
  text: "Take each space with Chaos in turn, on every track (once per space, however many Chaos markers it has). Draw 1 new ordinary Zed for it. If that Zed's full Strength is lower than the space's number, place it there; otherwise return it to the bag before drawing for the next space. A Zed that would break the stacking limit goes to the nearest space with room toward that track's Start space (or to another Start space if there is none). Resolve the arrival as Zeds entering the space, including Hand-to-hand against any units there.",
  *resolve(game) {
    for (const space of chaosSpaces(game)) {
      const zed = yield* drawZed(game);
      if (!zed) return;
      if (zed.strength[0] < (numberOf(space) ?? 0)) yield* placeZed(game, zed, space, id);
      else {
        disclose(game, id, `${nameOf(game, zed)} are drawn for ${placeName(space)}, and go back to the bag.`);
        returnToBag(game, zed, id);
      }
    }
  },
};
