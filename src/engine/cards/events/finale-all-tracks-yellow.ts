import type { EventCard } from '../../core/definitions';

export const finaleAllTracksYellowEvent: EventCard = {
  id: 'finale-all-tracks-yellow',
  title: 'Final Wave',
  level: 3,
  act: 4,
  kind: 'finale',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['all'],
  actions: 0,
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'Last card of the deck. Play the PRFN phase, Infection Phase, Eat Phase and Zeds Phase as usual. If the game has not been lost when the Action Phase starts, the players win.',
};
