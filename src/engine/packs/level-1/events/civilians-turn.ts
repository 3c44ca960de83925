import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';
import { civiliansRise } from '../effects/zeds';

const id = 'civilians-turn';

export const civiliansTurnEvent: EventCard = {
  id,
  title: 'Civilians Turn',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['highway', 'forest', 'forest'], actions: 3 },
  summary: 'A new Zed comes. Civilians who fall this round rise as Zeds.',
  text: 'As the Zeds Phase starts, draw a Story card and put a new Zed on the Start space of the Story track. The Story card then has its own effect. Until the round ends, ordinary Civilians who fall on a track, to the Cemetery or into a coma, leave a new Zed on their space (or the next outward with room), which attacks any fighter there.',
  ruling: 'Unlike those of Fallen Civilians Rise, these Zeds move if their track activates again.',
  ...civiliansRise(id, { halted: false }),
  atStart: (game) => drawStory(game, 'A new Zed', (track) => spawnZed(game, startOf(track), id)),
};
