import { lowerInfection } from '../../../rules/resources';
import type { ResearchCard } from '../progress';

const id = 'small-discovery';

export const smallDiscoveryResearch: ResearchCard = {
  id,
  title: 'Small Discovery',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: '2 less Infection.',
  text: 'Infection drops by 2.',
  *resolve(game) {
    lowerInfection(game, 2, id);
  },
};
