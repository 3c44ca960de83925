import type { ResearchCard } from '../progress';

export const freshHopeResearch: ResearchCard = {
  id: 'fresh-hope',
  title: 'Fresh Hope',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Fallen units are likelier to reach the Hospital: +1 on saving rolls.',
  text: 'While this card is current, saving rolls get 1 more.',
  hooks: { saveBonus: () => 1 },
};
