import { nightAttackCard } from '../effects/attacks';

export const suburbsNightAttackEvent = nightAttackCard('suburbs', {
  numbers: { refugeeMoves: 0, outbreak: true, eat: 1, zeds: ['suburbs'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
});
