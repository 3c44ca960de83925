import { refuse } from '../../../kernel/refusal';
import type { StoryCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import { isPlayerUnit } from '../../../rules/roles';

const id = 'missing-daughter';

export const missingDaughterStory: StoryCard = {
  id,
  title: 'Missing Daughter',
  icon: 'bear-face',
  track: 'forest',
  summary: 'Everyone in Town Center joins the search: nobody moves out this round.',
  text: 'Until the round ends no Player unit, trains included, may start a move in Town Center, free or paid. Units there may do anything else, and others may still enter or pass through.',
  ruling: 'It also binds a unit that stops in Town Center later in the round.',
  *resolve(game) {
    startLasting(game, { kind: 'story', id, until: 'round' });
  },
  lasting: {
    grounded: (_, unit) =>
      unit.at === 'center' &&
      isPlayerUnit(unit) &&
      refuse(id, 'A child is missing. Nobody sets out from Town Center in this round.'),
  },
};
