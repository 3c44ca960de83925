import type { EventCard } from '../../core/definitions';
import { doubleChaos } from '../effects/attacks';

export const doubleChaosGreenEvent: EventCard = {
  id: 'double-chaos-green',
  title: 'Double Chaos',
  level: 2,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['forest', 'suburbs', 'mountain'],
  actions: 3,
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'Named spaces that fall get 2 Chaos markers.',
  text: 'From the start of the Zeds Phase to the end of the round, a named space that the Zeds take control of gets 2 Chaos markers instead of 1. Restoring order still removes only 1 marker from a space in each Organization Phase.',
  ruling:
    'The effect is said to last the round but belongs to the Zeds Phase. Chosen: an Outbreak earlier in this round places the usual 1 marker.',
  ...doubleChaos,
};
