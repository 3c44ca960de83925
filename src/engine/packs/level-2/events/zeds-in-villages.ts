import { isVillage, trackSpaces } from '../../../rules/board/geography';
import { isZedsControlled } from '../../../rules/board/markers';
import type { EventCard } from '../../../rules/definitions';
import { spawnZed } from '../../../rules/round/spawn';
import { clearZedHits } from '../../level-1/effects/recovery';

const id = 'zeds-in-villages';

export const zedsInVillagesEvent: EventCard = {
  id,
  title: 'Zeds In Villages',
  act: 3,
  kind: 'special',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 'die', zeds: ['all'], actions: 1 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Each Village with Zeds or Chaos gets a new Zed. All Zeds lose their Hit markers.',
  text: 'As the Zeds Phase starts, a new Zed comes to each Village that holds Zeds or Chaos (if it is full, to the next space outward with room). Then every Zed of every kind loses its Hit markers; reduced ones stay reduced.',
  phase: 'zeds',
  *atStart(game) {
    const lost = trackSpaces(game).filter((space) => isVillage(space) && isZedsControlled(game, space));
    for (const village of lost) yield* spawnZed(game, village, id);
    clearZedHits(game, id);
  },
};
