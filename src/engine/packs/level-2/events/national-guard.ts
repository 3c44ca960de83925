import type { Flow, Game } from '../../../kernel/game';
import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';
import { drawStory, findTrack } from '../../../rules/round/story';
import { SURFACE_TRACKS, type Track } from '../../../rules/words';

const id = 'national-guard';

function* deploy(game: Game, named: Track): Flow {
  const track = yield* findTrack(
    game,
    named,
    { rule: id, purpose: 'The National Guard stays above ground' },
    SURFACE_TRACKS,
  );
  yield* bringIn(game, 'national-guard', startOf(track), id);
}

export const nationalGuardEvent: EventCard = {
  id,
  title: 'National Guard Arrives',
  act: 3,
  kind: 'extra',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 0, zeds: [], actions: 0 },
  summary: 'The National Guard joins you. This round skips to its clean-up.',
  text: 'Draw a Story card. The National Guard comes to the Start space of the Story track or, for the tunnel, of another track of your choice. The Story card then has its own effect. This round has only an Organization Phase. Every deck holds this card, with 9 cards under it.',
  ruling: 'The source only says that the round ends. Here order is still restored.',
  skips: ['prfn', 'infection', 'eat', 'zeds', 'action'],
  onReveal: (game) => drawStory(game, 'The National Guard arrives', (named) => deploy(game, named)),
};
