import { clearChaos } from '../../level-1/effects/rewards';
import type { ResearchCard } from '../progress';

const id = 'public-reassurance';

export const publicReassuranceResearch: ResearchCard = {
  id,
  title: 'Public Reassurance',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'Remove 1 Chaos marker.',
  text: 'A Chaos marker of your choice goes back to the pool, with no rise in Infection.',
  *resolve(game) {
    yield* clearChaos(game, { rule: id });
  },
};
