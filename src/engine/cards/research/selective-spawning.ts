import type { ResearchCard } from '../../research/progress';

export const selectiveSpawningResearch: ResearchCard = {
  id: 'selective-spawning',
  title: 'Selective Spawning',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'Draw 2 for each new Zed, and pick one.',
  text: 'Whenever a new ordinary Zed or Super-Zed is to be placed, draw 2 of that type, place the one you choose and return the other.',
  hooks: { extraZedDraws: () => 1 },
};
