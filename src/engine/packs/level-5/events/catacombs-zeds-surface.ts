import type { Flow, Game } from '../../../kernel/game';
import { CATACOMBS, placeName } from '../../../rules/board/map';
import type { EventCard } from '../../../rules/definitions';
import { rollOn } from '../../../rules/rolls';
import { nameOf } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { eachZedOn } from '../../level-1/effects/zeds';
import { surface } from '../../tunnel/surfacing';

const id = 'catacombs-zeds-surface';

const EXITS = ['highway-3', 'highway-3', 'forest-3', 'forest-3', 'forest-3', false] as const;

function* seekExit(game: Game, zed: Unit): Flow {
  const says = (exit: Place | false) => (exit ? `It heads for ${placeName(exit)}` : 'It stays');
  const exit = yield* rollOn(game, EXITS, { rule: id, purpose: nameOf(game, zed), says });
  if (exit) yield* surface(game, zed, exit, id);
}

export const catacombsZedsSurfaceEvent: EventCard = {
  id,
  title: 'Catacombs Zeds Surface',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['highway', 'highway', 'forest', 'forest'], actions: 3 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Zeds in the Catacombs try to come up on the surface.',
  text: 'As the Zeds Phase ends, roll 1 die for each Zed in the Catacombs, #5 before #3: on 1-2 it heads for the Nuclear Power Plant, on 3-5 for The Farm, and on 6 it stays. One that sets out must first make its Catacombs roll, and goes no further if it gets lost. A Zed with no room above stays below; one that comes up attacks or takes the space as usual.',
  ruling:
    'The source leaves the moment open, and may ask the Catacombs roll only for The Farm. Here it is the end of the phase, and both exits take the roll.',
  phase: 'zeds',
  atEnd: (game) => eachZedOn(game, CATACOMBS, (zed) => seekExit(game, zed)),
};
