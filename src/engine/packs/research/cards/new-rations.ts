import { gaining } from '../../level-1/effects/rewards';
import type { ResearchCard } from '../progress';

const id = 'new-rations';

export const newRationsResearch: ResearchCard = {
  id,
  title: 'New Rations',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'Gain 2 Supplies.',
  text: 'You gain 2 Supplies.',
  resolve: gaining(id, { supplies: 2 }),
};
