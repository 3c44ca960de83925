import type { EventCard } from '../../core/definitions';
import { zedOnEveryStart } from '../effects/zeds';

const id = 'zed-wave';

export const zedWaveEvent: EventCard = {
  id,
  title: 'Zed Wave',
  level: 3,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['all'],
  actions: 3,
  summary: 'A new Zed on every track.',
  text: 'Put 1 new Zed on the Start space of every track in play (if one is full, its Zed goes to another Start space with room).',
  phase: 'zeds',
  atStart: (game) => zedOnEveryStart(game, id),
};
