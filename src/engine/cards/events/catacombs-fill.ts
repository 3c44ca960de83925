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
  text: 'As the Zeds Phase ends, roll 1 die for each of the Catacombs, tunnel #5 before #3: 1 brings 2 new Zeds, 2-5 one, and 6 none. They attack any fighter there.',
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
