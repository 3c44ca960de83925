import type { ResearchCard } from '../../research/progress';

export const freshHopeResearch: ResearchCard = {
  id: 'fresh-hope',
  title: 'Fresh Hope',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Saving rolls get 1 more.',
  text: 'Add 1 to every saving roll.',
  hooks: { saveBonus: () => 1 },
};
