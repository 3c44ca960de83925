import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';

const id = 'bikers-arrive';

export const bikersArriveEvent: EventCard = {
  id,
  title: 'Bikers Arrive',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['highway', 'highway'], actions: 3 },
  pressure: { kinds: ['move'], at: 'before' },
  summary: "Petra's Angels, a biker gang, join you and take 1 Supply.",
  text: "As the Action Phase starts, Petra's Angels come to Town Center, and you lose 1 Supplies if you have any. They stay above ground, shoot with Supplies in place of Ammo, and share no space but Town Center with other fighters.",
  phase: 'action',
  atStart: (game) => bringIn(game, 'petras-angels', 'center', id),
};
