import { placeName } from '../../board/map';
import { travel } from '../../board/movement';
import { closedTo, noRoom } from '../../board/stacking';
import { scatter } from '../../combat/retreat';
import type { StoryCard } from '../../core/definitions';
import { rollTotal } from '../../core/dice';
import { strongestFirst, unitsAt } from '../../core/units';
import type { Place } from '../../core/words';
import { blast } from '../effects/attacks';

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
  level: 4,
  track: 'tunnel',
  summary: 'A tunnel space caves in on whoever is there.',
  text: 'Roll 1 die and put No Entry on the tunnel space with that number until the end of this round. Every unit on it takes 1 Hit, and survivors leave: from #6 to the Nuclear Power Plant; from #5 to Farmingdale University; from #4 to the Lucky Strike Mine; from #3 to The Farm; from #1 or #2 they retreat 1 space (Player units toward Town Center, Zeds toward the Start space). A unit with no room at its surface destination retreats 1 space instead. A unit that arrives among enemies attacks them in Hand-to-hand.',
  ruling:
    'The card says any unit, but it is also played as affecting only Player units. Chosen: Zeds are affected too.',
  *resolve(game) {
    const space = `tunnel-${yield* rollTotal(game, 1, { rule: id, purpose: 'Cave-in', outcome: (die) => placeName(`tunnel-${die}`) })}`;
    const exit = EXITS[space];
    yield* blast(game, space, 1, id);
    for (const unit of strongestFirst(game, unitsAt(game, space))) {
      if (exit && unit.at === space && !closedTo(game, unit, exit) && !noRoom(game, unit, exit))
        yield* travel(game, [unit], [exit], 'jump', id);
    }
    yield* scatter(game, space, id);
  },
};
