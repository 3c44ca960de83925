import { delayResearch, type ResearchCard } from '../progress';
import { losePart } from '../super-weapon';

const id = 'more-tests';

export const moreTestsResearch: ResearchCard = {
  id,
  title: 'More Tests',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Lose a Super Weapon part. With none, Research takes 1 card longer.',
  text: 'You lose a random Super Weapon part or, with none, a random early Research card from outside this game goes on top of the Research deck.',
  *resolve(game) {
    if (!losePart(game, id)) delayResearch(game, id);
  },
};
