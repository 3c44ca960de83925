import { startOf } from '../../../rules/board/geography';
import type { StoryCard } from '../../../rules/definitions';
import { available, bringIn } from '../../../rules/round/reinforcements';
import { findTrack } from '../../../rules/round/story';

const id = 'infected-vermin';

export const infectedVerminStory: StoryCard = {
  id,
  title: 'Infected Vermin',
  track: 'highway',
  summary: 'Vermin join the track with the most Zeds, and spread Infection.',
  text: 'The Infected Vermin come to the Start space of the track with the most Zeds (you break ties). Once they are off a Start space, each Infection Phase starts with 1 more Infection.',
  ruling: 'If the card comes round again, it brings the Vermin back unless they are still in play.',
  *resolve(game) {
    if (!available(game, 'spreader').includes(id)) return;
    yield* bringIn(game, id, startOf(yield* findTrack(game, 'most-zeds', { rule: id, purpose: 'Vermin arrive' })), id);
  },
};
