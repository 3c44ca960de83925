import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';
import { drawStory } from '../../../rules/round/story';

const id = 'rangers-arrive';

export const rangersArriveEvent: EventCard = {
  id,
  title: 'Rangers Arrive',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['mountain', 'highway'], actions: 2 },
  summary: 'The Rangers arrive, with 4 Ammo.',
  text: 'As the Action Phase starts, draw a Story card. The Rangers come to the Start space of the Story track, and you gain 4 Ammo. The Story card then has its own effect.',
  ruling: "The Rangers' shift is only said to count in combat. Here that means Hand-to-hand, not Gunfire.",
  phase: 'action',
  atStart: (game) => drawStory(game, 'The Rangers arrive', (track) => bringIn(game, 'rangers', startOf(track), id)),
};
