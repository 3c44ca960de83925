import type { EventCard } from '../../../rules/definitions';
import { randomNewcomer } from '../../../rules/round/reinforcements';

const id = 'new-heroic-civilian';

export const newHeroicCivilianEvent: EventCard = {
  id,
  title: 'New Heroic Civilian',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['tunnel', 'highway'], actions: 2 },
  summary: 'A random heroic Civilian joins the defence.',
  text: 'As the Action Phase starts, a random heroic Civilian comes to Town Center, if one is neither in play nor in the Cemetery.',
  phase: 'action',
  atStart: (game) => randomNewcomer(game, 'heroic', ['center'], id),
};
