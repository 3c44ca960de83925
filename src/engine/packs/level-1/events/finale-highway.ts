import type { EventCard } from '../../../rules/definitions';

export const finaleHighwayEvent: EventCard = {
  id: 'finale-highway',
  title: 'Final Highway Push',
  act: 4,
  kind: 'finale',
  numbers: {
    refugeeMoves: 1,
    outbreak: true,
    eat: 'die',
    zeds: ['suburbs', 'mountain', 'highway', 'highway'],
    actions: 0,
  },
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'The last card of the night. Hold out until its Action Phase starts, and you win.',
};
