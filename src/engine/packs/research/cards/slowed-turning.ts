import type { ResearchCard } from '../progress';

export const slowedTurningResearch: ResearchCard = {
  id: 'slowed-turning',
  title: 'Slowed Turning',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Outbreaks leave Infection at 2.',
  text: 'While this card is current, an Outbreak of either kind brings Infection down to 2, in place of its roll.',
  hooks: { outbreakFloor: () => 2 },
};
