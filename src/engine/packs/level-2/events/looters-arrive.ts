import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';
import { findTrack } from '../../../rules/round/story';
import { SURFACE_TRACKS } from '../../../rules/words';

const id = 'looters-arrive';

export const lootersArriveEvent: EventCard = {
  id,
  title: 'Looters Arrive',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['suburbs', 'forest'], actions: 1 },
  summary: 'Looters set out on the track with the most Chaos.',
  text: 'As the PRFN phase starts, the Looters enter on a Start space: that of whichever surface track has most Chaos (you break ties). Each PRFN phase, this one too, takes them 1 space inward, to fight whatever Zeds or fighters they meet. At Town Center they leave with as much as their Strength, in the Supplies and Ammo of your choice.',
  ruling: 'The loss could be that much of each. Here it is one total.',
  phase: 'prfn',
  *atStart(game) {
    const track = yield* findTrack(game, 'most-chaos', { rule: id, purpose: 'Looters arrive' }, SURFACE_TRACKS);
    yield* bringIn(game, 'looters', startOf(track), id);
  },
};
