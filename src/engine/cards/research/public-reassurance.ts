import type { ResearchCard } from '../../research/progress';
import { clearChaos } from '../effects/rewards';

const id = 'public-reassurance';

export const publicReassuranceResearch: ResearchCard = {
  id,
  title: 'Public Reassurance',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'Remove 1 Chaos marker.',
  text: 'Return 1 Chaos marker of your choice from the board to its supply. Infection does not rise for this.',
  *resolve(game) {
    yield* clearChaos(game, { rule: id });
  },
};
