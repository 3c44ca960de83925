import type { ResearchCard } from '../progress';

export const selectiveSpawningResearch: ResearchCard = {
  id: 'selective-spawning',
  title: 'Selective Spawning',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Whenever a new Zed comes, you pick it out of 2.',
  text: 'While this card is current, 2 are drawn for each new Zed or Super-Zed. The one you pick enters play, and the other goes back.',
  hooks: { extraZedDraws: () => 1 },
};
