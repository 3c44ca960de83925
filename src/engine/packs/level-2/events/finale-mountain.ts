import type { EventCard } from '../../../rules/definitions';

export const finaleMountainEvent: EventCard = {
  id: 'finale-mountain',
  title: 'Final Mountain Push',
  act: 4,
  kind: 'finale',
  numbers: {
    refugeeMoves: 1,
    outbreak: true,
    eat: 'die',
    zeds: ['mountain', 'mountain', 'forest', 'suburbs'],
    actions: 0,
  },
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'The last card of the night. Hold out until its Action Phase starts, and you win.',
};
