import type { EventCard } from '../../core/definitions';
import { bringIn } from '../../round/reinforcements';

const id = 'bikers-arrive';

export const bikersArriveEvent: EventCard = {
  id,
  title: 'Bikers Arrive',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'highway'],
  actions: 3,
  pressure: { kinds: ['move'], at: 'before' },
  summary: "Petra's Angels ride into town.",
  text: "Put the special Civilian unit Petra's Angels in Town Center and lose 1 of your Supplies; with none, there is no penalty. The unit has Strength 4 (reduced 3), takes 2 Hits per side, moves up to 4 spaces and stays above ground. Its Gunfire costs 1 of your Supplies instead of Ammo. Outside Town Center it cannot share a space with Heroes or other Civilians.",
  phase: 'action',
  atStart: (game) => bringIn(game, 'petras-angels', 'center', id),
};
