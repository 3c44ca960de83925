import type { StoryCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import { count } from '../../core/plural';
import { delayResearch } from '../../research/progress';

const id = 'research-setback';

export const researchSetbackStory: StoryCard = {
  id,
  title: 'Research Setback',
  level: 3,
  track: 'highway',
  summary: 'The Research deck grows by up to 2 cards.',
  text: 'Roll 1 die: 1-2 add 2 cards; 3-5 add 1 card; 6 add none. Each added card is a random early Research card that is in neither the Research deck nor its discard pile, placed face down on top of the Research deck. If too few remain, add as many as there are.',
  *resolve(game) {
    const cards = yield* rollOn(game, [2, 2, 1, 1, 1, 0], {
      rule: id,
      purpose: 'Research Setback',
      says: (cards) => `${count(cards, 'card')} added`,
    });
    for (let added = 0; added < cards; added++) delayResearch(game, id);
  },
};
