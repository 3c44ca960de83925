import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';
import { drawStory } from '../../../rules/round/story';

const id = 'spreader-arrives';

export const spreaderArrivesEvent: EventCard = {
  id,
  title: 'Spreader Arrives',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['highway', 'forest'], actions: 1 },
  summary: 'Noelle, a Zed who spreads Infection every round, sets out for town.',
  text: 'As the Zeds Phase starts, draw a Story card. The Spreader Noelle comes to the Start space of the Story track. The Story card then has its own effect. Once she is off a Start space, each Infection Phase starts with 1 more Infection.',
  phase: 'zeds',
  atStart: (game) =>
    drawStory(game, 'A Spreader arrives', (track) => bringIn(game, 'noelle-razer', startOf(track), id)),
};
