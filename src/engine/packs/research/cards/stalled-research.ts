import type { ResearchCard } from '../progress';

export const stalledResearchResearch: ResearchCard = {
  id: 'stalled-research',
  title: 'Stalled Research',
  stage: 'late',
  target: 4,
  supplyCost: 1,
  summary: 'No effect, but the next card comes more easily.',
  text: 'This card does nothing by itself.',
};
