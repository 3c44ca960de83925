import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';
import { civiliansRise } from '../effects/zeds';

const id = 'civilians-turn';

export const civiliansTurnEvent: EventCard = {
  id,
  title: 'Civilians Turn',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'forest', 'forest'],
  actions: 3,
  summary: 'A new Zed. Civilians who fall rise as Zeds.',
  text: 'Draw a Story card and put 1 new Zed on the Start space of the Story track. Then resolve or keep the Story card as usual. For the rest of the round, whenever an ordinary Civilians unit on a track goes to the Cemetery or, after its saving roll, to the Hospital, put 1 new Zed on the space it was lost from (if that space is full, on the next one outward with room). The new Zed attacks any Player unit on the space where it lands.',
  ruling:
    'The similar red card stops its new Zeds from moving that round; this one does not say so. Chosen: they move if their track is activated again.',
  ...civiliansRise(id, { halted: false }),
  atStart: (game) => drawStory(game, 'A new Zed', (track) => spawnZed(game, startOf(track), id)),
};
