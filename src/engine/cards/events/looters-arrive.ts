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
  text: "Put the Looters (Strength 6, reduced 3; 3 Hits per side) on the Start space of the above-ground track with the most Chaos markers; players break ties. In every PRFN phase, this one included, they move 1 space toward Town Center and attack any Zeds, Heroes or Civilians they meet, leaving Refugees and Villagers alone. When they reach Town Center they are removed, and the players lose a total equal to the Looters' current Strength, split as they like between Supplies and Ammo.",
  ruling: 'The loss could mean that amount of each resource. Chosen: one combined total.',
  phase: 'prfn',
  *atStart(game) {
    const track = yield* findTrack(game, 'most-chaos', { rule: id, purpose: 'Looters arrive' }, SURFACE_TRACKS);
    yield* bringIn(game, 'looters', startOf(track), id);
  },
};
