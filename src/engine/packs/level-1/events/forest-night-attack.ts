import { nightAttackCard } from '../effects/attacks';

export const forestNightAttackEvent = nightAttackCard('forest', {
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['forest'], actions: 2 },
});
