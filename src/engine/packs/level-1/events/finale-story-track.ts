import type { EventCard } from '../../../rules/definitions';

export const finaleStoryTrackEvent: EventCard = {
  id: 'finale-story-track',
  title: 'Final Story Track Push',
  act: 4,
  kind: 'finale',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 1, zeds: ['story', 'story'], actions: 0 },
  summary: 'The last card. Zeds on a random track move twice: survive that to win.',
  text: 'The last card of the night. As the Zeds Phase starts, draw a Story card, which has its own effect first. Then the Story track, and no other, activates twice. Hold out until its Action Phase starts, and you win.',
};
