import { chooseUnit } from '../../core/choose';
import { isSuperZed } from '../../core/roles';
import { inPlay } from '../../core/units';
import type { ResearchCard } from '../../research/progress';
import { returnToBag } from '../../round/spawn';
import { replaceZed } from '../effects/zeds';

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
