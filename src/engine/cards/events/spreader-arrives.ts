import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { bringIn } from '../../round/reinforcements';
import { drawStory } from '../../round/story';

const id = 'spreader-arrives';

export const spreaderArrivesEvent: EventCard = {
  id,
  title: 'Spreader Arrives',
  level: 3,
  act: 1,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'forest'],
  actions: 1,
  summary: 'The Spreader Noelle sets out for town.',
  text: 'Draw a Story card and put the Spreader Noelle (Strength 3, reduced 2; 2 Hits per side) on the Start space of the Story track. Then resolve or keep the Story card as usual. At the start of each Infection Phase, if she is on the map and not on a Start space, raise Infection by 1.',
  phase: 'zeds',
  atStart: (game) =>
    drawStory(game, 'A Spreader arrives', (track) => bringIn(game, 'noelle-razer', startOf(track), id)),
};
