import type { Flow, Game } from '../../../kernel/game';
import { spacesOn } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { hasChaos } from '../../../rules/board/markers';
import type { StoryCard } from '../../../rules/definitions';
import { rollFor } from '../../../rules/rolls';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';
import type { Track } from '../../../rules/words';
import { zedOnEveryStart } from '../../level-1/effects/zeds';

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
  track: 'tunnel',
  summary: 'Zeds rise from Chaos, and on every track.',
  text: 'Draw a second Story card. Roll 1 die for each space with Chaos on its track: 1-3 brings a new Zed there. Then a new Zed comes to every Start space. With no room there, a Zed takes the next space outward that has some. New Zeds attack any fighter where they land. The second card then has its own effect.',
  resolve: (game) => drawStory(game, "Marteuse's Scheme", (track) => raiseZeds(game, track)),
};
