import { available, bringIn, chooseNewcomer } from '../../../rules/round/reinforcements';
import { kindById } from '../../../rules/units';
import type { ResearchCard } from '../progress';

const id = 'scientist-arrives';

export const scientistArrivesResearch: ResearchCard = {
  id,
  title: 'Scientist Arrives',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'A Scientist of your choice joins.',
  text: 'A Scientist of your choice (of this level or lower, neither in play nor in the Cemetery) comes to Town Center, if there is one.',
  ruling: 'An earlier wording draws the Scientist at random. Here you pick, as corrected.',
  *resolve(game) {
    const is = yield* chooseNewcomer(
      game,
      id,
      available(game, 'hero').filter((is) => kindById(game, is).traits.includes('scientist')),
    );
    if (is) yield* bringIn(game, is, 'center', id);
  },
};
