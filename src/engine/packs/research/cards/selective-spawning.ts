import type { ResearchCard } from '../progress';

export const selectiveSpawningResearch: ResearchCard = {
  id: 'selective-spawning',
  title: 'Selective Spawning',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Draw 2 for each new Zed, and pick one.',
  text: 'While this card is current, 2 are drawn for each new Zed or Super-Zed. The one you pick enters play, and the other goes back.',
  hooks: { extraZedDraws: () => 1 },
};
