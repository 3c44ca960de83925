import { spacesOn } from '../../board/geography';
import { placeName } from '../../board/map';
import { hasChaos } from '../../board/markers';
import type { StoryCard } from '../../core/definitions';
import { rollFor } from '../../core/dice';
import type { Flow, Game } from '../../core/game';
import type { Track } from '../../core/words';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'marteuses-scheme';

function* raiseZeds(game: Game, track: Track): Flow {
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
}

export const marteusesSchemeStory: StoryCard = {
  id,
  title: "Marteuse's Scheme",
  level: 4,
  track: 'tunnel',
  summary: 'Zeds rise from Chaos, and on every track.',
  text: 'Draw a second Story card. Roll 1 die for each space with Chaos on its track: 1-3 brings a new Zed there. Then a new Zed comes to every Start space. With no room there, a Zed takes the next space outward that has some. New Zeds attack any fighter where they land. The second card then has its own effect.',
  resolve: (game) => drawStory(game, "Marteuse's Scheme", (track) => raiseZeds(game, track)),
};
