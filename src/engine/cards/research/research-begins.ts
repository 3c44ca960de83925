import type { ResearchCard } from '../../research/progress';

export const researchBeginsResearch: ResearchCard = {
  id: 'research-begins',
  title: 'Research Begins',
  stage: 'start',
  target: 3,
  supplyCost: 0,
  summary: 'Where Research starts.',
  text: "A Scientist in the Laboratory spends 1 Action and the current card's Supplies, and rolls 1 die. At or above the current card's number, the next card is revealed and takes effect. You may try again after a failure, but succeed only once a round; cards revealed for free do not count. The deck holds 3 to 7 early cards, by the game's length, above a shuffle of 2 late cards and all 5 breakthroughs.",
};
