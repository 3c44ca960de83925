import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { bringIn } from '../../round/reinforcements';
import { drawStory } from '../../round/story';

const id = 'rangers-arrive';

export const rangersArriveEvent: EventCard = {
  id,
  title: 'Rangers Arrive',
  level: 2,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['mountain', 'highway'],
  actions: 2,
  summary: 'The Rangers arrive, with 4 Ammo.',
  text: 'Draw a Story card. Put the Rangers on the Start space of the Story track and gain 4 Ammo. Then resolve or keep the Story card as usual. The Rangers are a special Civilian unit (Strength 5, reduced 3; 2 Hits per side). They may move 1 space free in each PRFN phase and up to 3 spaces per Move Action. They get 1 shift in Hand-to-hand, and may use Gunfire at a range of 2 spaces with 1 shift against them.',
  ruling: 'Their bonus shift is described only as applying in combat. Chosen: Hand-to-hand only, not Gunfire.',
  phase: 'action',
  atStart: (game) => drawStory(game, 'The Rangers arrive', (track) => bringIn(game, 'rangers', startOf(track), id)),
};
