import { nightAttackCard } from '../effects/attacks';

export const highwayNightAttackEvent = nightAttackCard('highway', {
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['highway', 'highway'], actions: 1 },
});
