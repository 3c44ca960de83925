import type { EventCard } from '../../../rules/definitions';
import { rollAndPay } from '../../level-1/effects/tolls';

const id = 'mercenaries';

export const mercenariesEvent: EventCard = {
  id,
  title: 'Mercenaries',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['mountain', 'forest'], actions: 4 },
  summary: 'Your shots are better and need no Ammo. Then pay 1 to 6 in Supplies or Hits.',
  text: 'In this Action Phase your Gunfire has 1 shift and costs no Ammo. As the phase ends, even if nobody fired, roll 1 die and pay that many points. Each is 1 Supplies, while they last, or 1 Hit on a fighter of your choice.',
  phase: 'action',
  hooks: { shotShift: () => 1, freeAmmo: () => true },
  atEnd: (game) => rollAndPay(game, ['supplies', 'hit'], id),
};
