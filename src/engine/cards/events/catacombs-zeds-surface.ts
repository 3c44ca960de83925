import { CATACOMBS, placeName } from '../../board/map';
import type { EventCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { nameOf } from '../../core/units';
import type { Place } from '../../core/words';
import { eachZedOn, surface } from '../effects/surfacing';

const id = 'catacombs-zeds-surface';

const EXITS = ['highway-3', 'highway-3', 'forest-3', 'forest-3', 'forest-3', false] as const;

export const catacombsZedsSurfaceEvent: EventCard = {
  id,
  title: 'Catacombs Zeds Surface',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 0,
  zeds: ['highway', 'highway', 'forest', 'forest'],
  actions: 3,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Zeds in the Catacombs try to come up on the surface.',
  text: 'At the end of the Zeds Phase roll 1 die for each Zed in the Catacombs (tunnel #5, then #3): on 1-2 it heads for the Nuclear Power Plant, on 3-5 for The Farm, on 6 it stays. One that has a destination first makes a Catacombs roll (1 die): on 1-3 it leaves; on 4-5 it stays; on 6 roll again and move it to the tunnel space with that number, where it attacks any Player unit and moves no further (it stays if that space is full, and is removed from the map if the number is that of its own space). A Zed stays where it is if its destination has no room under the stacking limit. One that arrives attacks any Player unit there, or else takes the space as usual.',
  ruling:
    'The rolls could belong at the start of the Zeds Phase, and the Catacombs roll could apply only to Zeds heading for The Farm. Chosen: the end of the phase (the start is for Placement Pressure), and the roll applies to both destinations.',
  phase: 'zeds',
  atEnd: (game) =>
    eachZedOn(game, CATACOMBS, function* (zed) {
      const says = (exit: Place | false) => (exit ? `It heads for ${placeName(exit)}` : 'It stays');
      const exit = yield* rollOn(game, EXITS, { rule: id, purpose: nameOf(game, zed), says });
      if (exit) yield* surface(game, zed, exit, id);
    }),
};
