import type { EventCard } from '../../../rules/definitions';
import { rewardAt } from '../../level-1/effects/rewards';
import { revealResearch } from '../../research/progress';

const id = 'power-plant-research';

export const powerPlantResearchEvent: EventCard = {
  id,
  title: 'Power Plant Research',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['forest', 'tunnel', 'mountain'], actions: 2 },
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'A free Research card if a unit of yours ends the Action Phase on the Power Plant.',
  text: 'As the Action Phase ends, the next Research card is revealed for free if a Player unit stands on the Nuclear Power Plant (highway #3).',
  ...rewardAt(id, 'highway-3', (game) => revealResearch(game, id)),
};
