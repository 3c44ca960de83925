import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { SURFACE_TRACKS } from '../../core/words';
import { bringIn } from '../../round/reinforcements';
import { drawStory, findTrack } from '../../round/story';

const id = 'national-guard';

export const nationalGuardEvent: EventCard = {
  id,
  title: 'National Guard Arrives',
  level: 2,
  act: 3,
  kind: 'extra',
  refugeeMoves: 0,
  outbreak: false,
  eat: 0,
  zeds: [],
  actions: 0,
  summary: 'The National Guard arrives. Nothing else happens.',
  text: "At setup, from level 2 up, this card is an extra beyond the deck's usual count, slid in so that exactly 9 cards (the finale among them) lie under it. When it is revealed, draw a Story card and put the National Guard on the Start space of the Story track; if that is the tunnel, the players pick an above-ground track instead. Then resolve or keep the Story card as usual. There is no PRFN phase, Infection Phase, Eat Phase, Zeds Phase or Action Phase: play the Organization Phase and go on to the next Event card. The National Guard (Strength 10, reduced 6; 3 Hits per side) stays above ground, may move 1 space free in each PRFN phase, moves 1 space per Move Action, and spends 2 Ammo on each Gunfire attack.",
  ruling: 'The round is only said to end after the placement. Chosen: the Organization Phase is still played.',
  skips: ['prfn', 'infection', 'eat', 'zeds', 'action'],
  onReveal: (game) =>
    drawStory(game, 'The National Guard arrives', function* (named) {
      const track = yield* findTrack(
        game,
        named,
        { rule: id, purpose: 'The National Guard stays above ground' },
        SURFACE_TRACKS,
      );
      yield* bringIn(game, 'national-guard', startOf(track), id);
    }),
};
