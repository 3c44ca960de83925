import type { EventCard } from '../../core/definitions';

export const finaleAllTracksTwiceEvent: EventCard = {
  id: 'finale-all-tracks-twice',
  title: 'Final Double Wave',
  level: 5,
  act: 4,
  kind: 'finale',
  refugeeMoves: 0,
  outbreak: true,
  eat: 2,
  zeds: ['all', 'all'],
  actions: 0,
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'Last card of the deck. Play the PRFN phase, Infection Phase, Eat Phase and Zeds Phase as usual. In the Zeds Phase every track activates once, and then every track activates again; the players choose the order each time. If the game has not been lost when the Action Phase starts, the players win.',
};
