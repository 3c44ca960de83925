import type { ResearchCard } from '../../research/progress';
import { delayResearch } from '../../research/progress';
import { losePart } from '../../research/super-weapon';

const id = 'more-tests';

export const moreTestsResearch: ResearchCard = {
  id,
  title: 'More Tests',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Lose a Super Weapon part, or the deck grows.',
  text: 'If you have any Super Weapon part, lose 1 at random. Otherwise put a random early Research card that is in neither the Research deck nor its discard pile face down on top of the Research deck.',
  *resolve(game) {
    if (!losePart(game, id)) delayResearch(game, id);
  },
};
