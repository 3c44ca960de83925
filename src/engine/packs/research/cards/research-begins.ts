import type { ResearchCard } from '../progress';

export const researchBeginsResearch: ResearchCard = {
  id: 'research-begins',
  title: 'Research Begins',
  stage: 'start',
  target: 3,
  supplyCost: 0,
  summary: 'A Scientist in the Laboratory can roll to turn up the next card.',
  text: "Research takes a Scientist in the Laboratory, 1 Action and any Supplies that the current card asks. Match or beat its number with 1 die to turn up the next card, which takes effect. You may try again after a failure, but succeed only once a round; cards revealed for free do not count. The deck holds 3 to 7 early cards, by the game's length, above a shuffle of 2 late cards and all 5 breakthroughs.",
};
