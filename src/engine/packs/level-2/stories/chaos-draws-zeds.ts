import { disclose } from '../../../kernel/report';
import { numberOf } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { chaosSpaces } from '../../../rules/board/markers';
import type { StoryCard } from '../../../rules/definitions';
import { drawZed, placeZed, returnToBag } from '../../../rules/round/spawn';
import { nameOf } from '../../../rules/units';

const id = 'chaos-draws-zeds';

export const chaosDrawsZedsStory: StoryCard = {
  id,
  title: 'Chaos Draws Zeds',
  track: 'suburbs',
  summary: 'Weak Zeds may appear on each space with Chaos.',
  text: "Draw 1 Zed for each space with Chaos. If its full Strength is below the space's number it lands there; if not, it goes back in the bag. With no room there, a Zed takes the next space outward that has some. New Zeds attack any fighter where they land.",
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
