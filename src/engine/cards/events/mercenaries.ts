import type { EventCard } from '../../core/definitions';
import { rollAndPay } from '../effects/tolls';

const id = 'mercenaries';

export const mercenariesEvent: EventCard = {
  id,
  title: 'Mercenaries',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 0,
  zeds: ['mountain', 'forest'],
  actions: 4,
  summary: 'Gunfire gets 1 shift and needs no Ammo. Then you pay.',
  text: "In this Action Phase all the players' Gunfire gets 1 shift and costs no Ammo. At the end of the phase, whether or not anyone fired, roll 1 die. The players must pay that many points, split as they like: each point is 1 of their Supplies or 1 Hit on a Hero or Civilian unit of their choice. Supplies they do not have cannot be used to pay.",
  phase: 'action',
  hooks: { shotShift: () => 1, freeAmmo: () => true },
  atEnd: (game) => rollAndPay(game, ['supplies', 'hit'], id),
};
