import type { Flow, Game } from '../../../kernel/game';
import { placeName } from '../../../rules/board/map';
import type { EventCard } from '../../../rules/definitions';
import { rollTotal } from '../../../rules/rolls';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';
import type { Track } from '../../../rules/words';
import { revealResearch } from '../../research/progress';

const id = 'alien-find';

function* unearth(game: Game, track: Track): Flow {
  const die = yield* rollTotal(game, 1, {
    rule: id,
    purpose: 'The find',
    outcome: (die) => placeName(`${track}-${die}`),
  });
  yield* spawnZed(game, `${track}-${die}`, id, 'super-zed');
  yield* revealResearch(game, id);
}

export const alienFindEvent: EventCard = {
  id,
  title: 'Alien Find',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['highway', 'highway', 'tunnel'], actions: 3 },
  pressure: { kinds: ['place', 'move'], at: 'after' },
  summary: 'A Super-Zed appears, and so does a Research card.',
  text: 'As the PRFN phase starts, draw a Story card and roll 1 die. A Super-Zed comes to the space of the Story track with that number (if it is full, to the next outward with room) and attacks any fighter there. Next the next Research card is revealed for free. The Story card then has its own effect.',
  phase: 'prfn',
  atStart: (game) => drawStory(game, 'The find', (track) => unearth(game, track)),
};
