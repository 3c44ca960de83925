import { startOf } from '../../../rules/board/geography';
import type { ResearchCard } from '../progress';

export const vaccinesResearch: ResearchCard = {
  id: 'vaccines',
  title: 'Vaccines',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'The Zed of an Outbreak rises on a Start space, far from town.',
  text: 'While this card is current, the Zed or Super-Zed of every Outbreak comes to the Start space of the Story track.',
  hooks: { outbreakSite: (_, track) => startOf(track) },
};
