import type { EventCard } from '../../core/definitions';

export const finaleMountainEvent: EventCard = {
  id: 'finale-mountain',
  title: 'Final Mountain Push',
  level: 2,
  act: 4,
  kind: 'finale',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain', 'mountain', 'forest', 'suburbs'],
  actions: 0,
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'Last card of the deck. Play the PRFN phase, Infection Phase, Eat Phase and Zeds Phase as usual. If the game has not been lost when the Action Phase starts, the players win.',
};
