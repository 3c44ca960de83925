import { nightAttackCard } from '../effects/attacks';

export const mountainNightAttackEvent = nightAttackCard('mountain', {
  numbers: { refugeeMoves: 0, outbreak: true, eat: 'die', zeds: ['mountain'], actions: 1 },
  pressure: { kinds: ['move'], at: 'after' },
});
