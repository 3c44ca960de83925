import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { SURFACE_TRACKS } from '../../core/words';
import { bringIn } from '../../round/reinforcements';
import { findTrack } from '../../round/story';

const id = 'looters-arrive';

export const lootersArriveEvent: EventCard = {
  id,
  title: 'Looters Arrive',
  level: 2,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'forest'],
  actions: 1,
  summary: 'Looters set out on the track with the most Chaos.',
  text: 'As the PRFN phase starts, the Looters enter on a Start space: that of whichever surface track has most Chaos (you break ties). Each PRFN phase, this one too, takes them 1 space inward, to fight whatever Zeds or fighters they meet. At Town Center they leave with as much as their Strength, in the Supplies and Ammo of your choice.',
  ruling: 'The loss could be that much of each. Here it is one total.',
  phase: 'prfn',
  *atStart(game) {
    const track = yield* findTrack(game, 'most-chaos', { rule: id, purpose: 'Looters arrive' }, SURFACE_TRACKS);
    yield* bringIn(game, 'looters', startOf(track), id);
  },
};
