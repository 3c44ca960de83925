import { startOf } from '../../board/geography';
import type { ResearchCard } from '../../research/progress';

export const vaccinesResearch: ResearchCard = {
  id: 'vaccines',
  title: 'Vaccines',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Outbreaks strike only Start spaces.',
  text: 'Every Outbreak and Unchecked Outbreak places its new Zed or Super-Zed on the Start space of the Story track instead of the usual space.',
  hooks: { outbreakSite: (_, track) => startOf(track) },
};
