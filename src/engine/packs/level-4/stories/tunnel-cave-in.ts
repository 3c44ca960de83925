import { placeName } from '../../../rules/board/map';
import { travel } from '../../../rules/board/movement';
import { closedTo, noRoom } from '../../../rules/board/stacking';
import { scatter } from '../../../rules/combat/retreat';
import type { StoryCard } from '../../../rules/definitions';
import { rollTotal } from '../../../rules/rolls';
import { strongestFirst, unitsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import { blast } from '../../level-1/effects/attacks';

const id = 'tunnel-cave-in';

const EXITS: Record<Place, Place> = {
  'tunnel-6': 'highway-3',
  'tunnel-5': 'suburbs-4',
  'tunnel-4': 'mountain-4',
  'tunnel-3': 'forest-3',
};

export const tunnelCaveInStory: StoryCard = {
  id,
  title: 'Tunnel Cave-In',
  track: 'tunnel',
  summary: 'A tunnel space caves in on whoever is there.',
  text: 'Roll 1 die. The tunnel space with that number has No Entry until the round ends, and every unit on it takes 1 Hit. Survivors come up from #6 at the Nuclear Power Plant, #5 at Farmingdale University, #4 at Lucky Strike Mine and #3 at The Farm, and attack any enemy there. From #1 or #2, or with no room above, they retreat 1 space.',
  ruling: 'Some play this on Player units alone. Here it strikes Zeds too.',
  *resolve(game) {
    const space = `tunnel-${yield* rollTotal(game, 1, { rule: id, purpose: 'Cave-in', unranked: true, outcome: (die) => placeName(`tunnel-${die}`) })}`;
    const exit = EXITS[space];
    yield* blast(game, space, 1, id);
    for (const unit of strongestFirst(game, unitsAt(game, space))) {
      if (exit && unit.at === space && !closedTo(game, unit, exit) && !noRoom(game, unit, exit))
        yield* travel(game, [unit], [exit], 'jump', id);
    }
    yield* scatter(game, space, id);
  },
};
