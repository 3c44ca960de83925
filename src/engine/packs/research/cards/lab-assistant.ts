import type { ResearchCard } from '../progress';

export const labAssistantResearch: ResearchCard = {
  id: 'lab-assistant',
  title: 'Lab Assistant',
  stage: 'early',
  target: 3,
  supplyCost: 0,
  summary: 'No effect, but the next card comes more easily.',
  text: 'This card does nothing by itself.',
};
