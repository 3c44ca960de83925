import { startOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { available, bringIn } from '../../../rules/round/reinforcements';
import { findTrack } from '../../../rules/round/story';
import { SURFACE_TRACKS } from '../../../rules/words';

const id = 'bubbas-band';

export const bubbasBandStory: StoryCard = {
  id,
  title: "Bubba's Band",
  track: 'choice',
  summary: 'Looters set out to rob the town, on the track with the fewest Zeds.',
  text: "Bubba's Band, Looters with 1 shift in every fight, come to the Start space of the above-ground track with the fewest Zeds (you break ties), and move 1 space inward in each PRFN phase. At Town Center they leave with as much as their Strength, in the Supplies and Ammo of your choice, and every fighter there or on a Town space takes 1 Hit.",
  ruling:
    'The card does not rule out the tunnel, and the loss could be that much of each. Here they stay above ground, and it is one total. If the card comes round again, it brings the band back unless it is still in play.',
  *resolve(game) {
    if (!available(game, 'looters').includes(id)) return;
    const track = yield* findTrack(game, 'fewest-zeds', { rule: id, purpose: "Bubba's Band arrives" }, SURFACE_TRACKS);
    yield* bringIn(game, id, startOf(track), id);
  },
};
