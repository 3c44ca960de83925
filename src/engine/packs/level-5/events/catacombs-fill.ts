import { count } from '../../../kernel/english';
import { CATACOMBS, placeName } from '../../../rules/board/map';
import type { EventCard } from '../../../rules/definitions';
import { rollOn } from '../../../rules/rolls';
import { spawnMob } from '../../../rules/round/spawn';

const id = 'catacombs-fill';

export const catacombsFillEvent: EventCard = {
  id,
  title: 'Catacombs Fill',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['all'], actions: 3 },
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
