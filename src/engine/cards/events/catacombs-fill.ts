import { CATACOMBS, placeName } from '../../board/map';
import type { EventCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { count } from '../../core/plural';
import { spawnMob } from '../../round/spawn';

const id = 'catacombs-fill';

export const catacombsFillEvent: EventCard = {
  id,
  title: 'Catacombs Fill',
  level: 5,
  act: 2,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['all'],
  actions: 3,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'New Zeds gather in the Catacombs.',
  text: 'At the end of the Zeds Phase roll 1 die for each of the two Catacombs spaces (tunnel #5, then #3): on 1 put 2 new Zeds there, on 2-5 put 1, on 6 none. The Catacombs have no stacking limit. A new Zed attacks any Player unit there.',
  phase: 'zeds',
  *atEnd(game) {
    for (const space of CATACOMBS) {
      const size = yield* rollOn(game, [2, 1, 1, 1, 1, 0], {
        rule: id,
        purpose: placeName(space),
        says: (size) => count(size, 'new Zed'),
      });
      yield* spawnMob(game, space, size, id);
    }
  },
};
