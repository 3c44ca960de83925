import type { EventCard } from '../../../rules/definitions';

export const finaleAllTracksBlueEvent: EventCard = {
  id: 'finale-all-tracks-blue',
  title: 'Final Wave',
  act: 4,
  kind: 'finale',
  added: true,
  numbers: { refugeeMoves: 0, outbreak: true, eat: 1, zeds: ['all'], actions: 0 },
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'With Expansion 1, half of all nights end on this card. Hold out until its Action Phase starts, and you win.',
};
