import type { ResearchCard } from '../../research/progress';

export const slowedTurningResearch: ResearchCard = {
  id: 'slowed-turning',
  title: 'Slowed Turning',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Outbreaks leave Infection at 2.',
  text: 'Whenever an Outbreak or Unchecked Outbreak happens, Infection drops to 2 instead of being lowered by the usual roll (if it is already 2 or less, it stays). The rest of the Outbreak is resolved normally.',
  hooks: { outbreakFloor: () => 2 },
};
