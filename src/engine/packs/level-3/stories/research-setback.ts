import { count } from '../../../kernel/english';
import type { StoryCard } from '../../../rules/definitions';
import { rollOn } from '../../../rules/rolls';
import { delayResearch } from '../../research/progress';

const id = 'research-setback';

export const researchSetbackStory: StoryCard = {
  id,
  title: 'Research Setback',
  track: 'highway',
  summary: 'Research takes up to 2 cards longer.',
  text: 'Roll 1 die. Random early Research cards from outside this game go on top of the Research deck, as far as there are any: 2 on 1-2, 1 on 3-5, and none on 6.',
  *resolve(game) {
    const cards = yield* rollOn(game, [2, 2, 1, 1, 1, 0], {
      rule: id,
      purpose: 'Research Setback',
      says: (cards) => `${count(cards, 'card')} added`,
    });
    for (let added = 0; added < cards; added++) delayResearch(game, id);
  },
};
