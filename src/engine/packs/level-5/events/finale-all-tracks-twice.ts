import type { EventCard } from '../../../rules/definitions';

export const finaleAllTracksTwiceEvent: EventCard = {
  id: 'finale-all-tracks-twice',
  title: 'Final Double Wave',
  act: 4,
  kind: 'finale',
  numbers: { refugeeMoves: 0, outbreak: true, eat: 2, zeds: ['all', 'all'], actions: 0 },
  summary: 'The last card. Survive its Zeds Phase to win.',
  text: 'The last card of the night. Every track activates, and then every track again, each time in the order you choose. Hold out until its Action Phase starts, and you win.',
};
