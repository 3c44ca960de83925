import type { EventCard } from '../../core/definitions';

export const finaleAllTracksOrangeEvent: EventCard = {
  id: 'finale-all-tracks-orange',
  title: 'Final Wave',
  level: 4,
  act: 4,
  kind: 'finale',
  refugeeMoves: 0,
  outbreak: true,
  eat: 2,
  zeds: ['all'],
  actions: 0,
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'The last card of the night. Hold out until its Action Phase starts, and you win.',
};
