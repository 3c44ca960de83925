import type { EventCard } from '../../core/definitions';
import { randomNewcomer } from '../../round/reinforcements';

const id = 'new-heroic-civilian';

export const newHeroicCivilianEvent: EventCard = {
  id,
  title: 'New Heroic Civilian',
  level: 4,
  act: 1,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['tunnel', 'highway'],
  actions: 2,
  summary: 'A random heroic Civilian joins the defence.',
  text: 'As the Action Phase starts, a random heroic Civilian comes to Town Center, if one is neither in play nor in the Cemetery.',
  phase: 'action',
  atStart: (game) => randomNewcomer(game, 'heroic', ['center'], id),
};
