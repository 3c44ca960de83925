import { startOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { SURFACE_TRACKS } from '../../core/words';
import { available, bringIn } from '../../round/reinforcements';
import { findTrack } from '../../round/story';

const id = 'bubbas-band';

export const bubbasBandStory: StoryCard = {
  id,
  title: "Bubba's Band",
  level: 3,
  track: 'choice',
  summary: 'Looters set out on the quietest track.',
  text: "Place Bubba's Band (Looters) on the Start space of the surface track holding the fewest Zed units (players break ties). It moves 1 space toward Town Center in each PRFN phase and gets 1 shift in its own favour in every combat. If it reaches Town Center, lose a total of Supplies and Ammo equal to its current Strength, split as you like; every Hero and Civilians unit in Town Center or on a Town space takes 1 Hit; then remove it from the game.",
  ruling:
    'The card does not itself exclude the tunnel, and its loss could be read as that amount of each resource. Chosen: surface tracks only, and one combined total.',
  *resolve(game) {
    // The card can come round again while the band is still about.
    if (!available(game, 'looters').includes(id)) return;
    const track = yield* findTrack(game, 'fewest-zeds', { rule: id, purpose: "Bubba's Band arrives" }, SURFACE_TRACKS);
    yield* bringIn(game, id, startOf(track), id);
  },
};
