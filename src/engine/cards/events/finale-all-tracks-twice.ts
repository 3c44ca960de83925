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
  text: 'The last card of the night. Every track activates, and then every track again, each time in the order you choose. Hold out until its Action Phase starts, and you win.',
};
