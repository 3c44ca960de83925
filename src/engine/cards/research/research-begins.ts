import type { ResearchCard } from '../../research/progress';

export const researchBeginsResearch: ResearchCard = {
  id: 'research-begins',
  title: 'Research Begins',
  stage: 'start',
  target: 3,
  supplyCost: 0,
  summary: 'Where Research starts.',
  text: "No effect of its own. From level 3 up, it starts face up as the Research discard pile, whose top card is the current card. The face-down deck is 3, 4, 5, 6 or 7 random early cards (shortest to longest game) on top of a shuffled pile of 2 random late cards and all 5 breakthrough cards. To Research, a scientist in the Laboratory spends 1 Action plus the current card's supplyCost (paid even if the roll fails) and rolls 1 die. If the result is at least the current card's target, reveal the top card of the deck; it becomes current and its effect applies. Failed attempts may be repeated, but only 1 Research Action may succeed per round. Cards revealed for free by other effects do not count toward that limit. Research is impossible while the deck is empty.",
};
