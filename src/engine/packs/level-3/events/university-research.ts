import type { EventCard } from '../../../rules/definitions';
import { rewardAt } from '../../level-1/effects/rewards';
import { revealResearch } from '../../research/progress';

const id = 'university-research';

export const universityResearchEvent: EventCard = {
  id,
  title: 'University Research',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['highway'], actions: 2 },
  pressure: { kinds: ['place'], at: 'end' },
  summary: 'A free Research card if a unit of yours ends the Action Phase on the University.',
  text: 'As the Action Phase ends, the next Research card is revealed for free if a Player unit stands on Farmingdale University (suburbs #4).',
  ...rewardAt(id, 'suburbs-4', (game) => revealResearch(game, id)),
};
