import type { EventCard } from '../../../rules/definitions';

export const finaleAllTracksYellowEvent: EventCard = {
  id: 'finale-all-tracks-yellow',
  title: 'Final Wave',
  act: 4,
  kind: 'finale',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['all'], actions: 0 },
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'The last card of the night. Hold out until its Action Phase starts, and you win.',
};
