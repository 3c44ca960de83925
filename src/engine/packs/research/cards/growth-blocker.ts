import { chooseUnit } from '../../../rules/questions';
import { isSuperZed } from '../../../rules/roles';
import { returnToBag } from '../../../rules/round/spawn';
import { inPlay } from '../../../rules/units';
import { replaceZed } from '../../level-1/effects/zeds';
import type { ResearchCard } from '../progress';

const id = 'growth-blocker';

export const growthBlockerResearch: ResearchCard = {
  id,
  title: 'Growth Blocker',
  stage: 'late',
  target: 5,
  supplyCost: 1,
  summary: 'A Super-Zed becomes an ordinary Zed.',
  text: 'You may swap a Super-Zed for a random ordinary Zed, which takes over its Hits. The Super-Zed goes back to its supply.',
  *resolve(game) {
    const zed = yield* chooseUnit(
      game,
      { rule: id, prompt: 'Which Super-Zed is replaced?', pass: 'None' },
      inPlay(game, isSuperZed),
    );
    if (zed) yield* replaceZed(game, zed, returnToBag, id, zed.hits);
  },
};
