import { isVillage, trackSpaces } from '../../board/geography';
import { isZedsControlled } from '../../board/markers';
import type { EventCard } from '../../core/definitions';
import { spawnZed } from '../../round/spawn';
import { clearZedHits } from '../../units/zeds/recovery';

const id = 'zeds-in-villages';

export const zedsInVillagesEvent: EventCard = {
  id,
  title: 'Zeds In Villages',
  level: 2,
  act: 3,
  kind: 'special',
  refugeeMoves: 1,
  outbreak: false,
  eat: 'die',
  zeds: ['all'],
  actions: 1,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed in each lost Village. All Zeds shed their Hits.',
  text: 'Put 1 new Zed on each Village the Zeds control, meaning one that holds a Zed or a Chaos marker (if it is full, use the next space outward with room). Take every Hit marker off every Zed, Super-Zed and Spreader; this turns none of them back to its full side.',
  phase: 'zeds',
  *atStart(game) {
    const lost = trackSpaces(game).filter((space) => isVillage(space) && isZedsControlled(game, space));
    for (const village of lost) yield* spawnZed(game, village, id);
    clearZedHits(game, id);
  },
};
