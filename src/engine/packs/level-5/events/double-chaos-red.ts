import type { EventCard } from '../../../rules/definitions';
import { doubleChaos } from '../../level-1/effects/attacks';

export const doubleChaosRedEvent: EventCard = {
  id: 'double-chaos-red',
  title: 'Double Chaos',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['mountain', 'tunnel', 'highway'], actions: 2 },
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'Each named space that Zeds take this round gets 2 Chaos markers, not 1.',
  text: 'From the Zeds Phase until the round ends, a named space that falls to the Zeds gets 2 Chaos markers, not 1. Restoring order still removes only 1 a round.',
  ruling:
    'The effect is said to last the round, yet belongs to the Zeds Phase. Here an earlier Outbreak places just 1 marker.',
  ...doubleChaos,
};
