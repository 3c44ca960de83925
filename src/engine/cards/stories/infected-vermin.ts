import { startOf } from '../../board/geography';
import type { StoryCard } from '../../core/definitions';
import { available, bringIn } from '../../round/reinforcements';
import { findTrack } from '../../round/story';

const id = 'infected-vermin';

export const infectedVerminStory: StoryCard = {
  id,
  title: 'Infected Vermin',
  level: 1,
  track: 'highway',
  summary: 'A Spreader joins the busiest track.',
  text: 'Place the Infected Vermin Spreader on the Start space of the track holding the most Zed units (players break ties), whatever the Story track. While it is in play and off a Start space, Infection rises by 1 at the start of each Infection Phase.',
  *resolve(game) {
    // The card can come round again while the Vermin are still about.
    if (!available(game, 'spreader').includes(id)) return;
    yield* bringIn(game, id, startOf(yield* findTrack(game, 'most-zeds', { rule: id, purpose: 'Vermin arrive' })), id);
  },
};
