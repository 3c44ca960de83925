import { spacesOn } from '../../board/geography';
import { placeName } from '../../board/map';
import { hasChaos } from '../../board/markers';
import type { StoryCard } from '../../core/definitions';
import { rollFor } from '../../core/dice';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'marteuses-scheme';

export const marteusesSchemeStory: StoryCard = {
  id,
  title: "Marteuse's Scheme",
  level: 4,
  track: 'tunnel',
  summary: 'Zeds rise from Chaos, and on every track.',
  text: "Draw another Story card. Roll 1 die for each space with Chaos on that second card's track: 1-3 place 1 new ordinary Zed there; 4-6 nothing. Then place 1 new ordinary Zed on the Start space of every track. A Zed that would break the stacking limit goes to the nearest space with room toward that track's Start space (or to another Start space if there is none). Resolve the arrival as Zeds entering the space, including Hand-to-hand against any units there. Finally resolve or Keep the second card, as after any Story draw.",
  resolve: (game) =>
    drawStory(game, "Marteuse's Scheme", function* (track) {
      for (const space of spacesOn(track).filter((space) => hasChaos(game, space))) {
        if (
          !(yield* rollFor(game, {
            rule: id,
            purpose: placeName(space),
            needs: 4,
            success: 'Nothing',
            failure: 'A new Zed',
          }))
        )
          yield* spawnZed(game, space, id);
      }
      yield* zedOnEveryStart(game, id);
    }),
};
