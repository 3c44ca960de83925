import { isNumbered } from '../../board/geography';
import { retreat } from '../../combat/retreat';
import { chooseSpace } from '../../core/choose';
import { zedsAt } from '../../core/units';
import type { ResearchCard } from '../../research/progress';
import { zedSpaces } from '../effects/zeds';

const id = 'loud-noise';

export const loudNoiseResearch: ResearchCard = {
  id,
  title: 'Loud Noise',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'One mob retreats.',
  text: 'Choose 1 space with Zeds. All Zed units there retreat 1 space toward their Start space, under the normal retreat rules.',
  *resolve(game) {
    const space = yield* chooseSpace(
      game,
      { rule: id, prompt: 'Which Zeds retreat?' },
      zedSpaces(game).filter(isNumbered),
    );
    if (space) yield* retreat(game, zedsAt(game, space), 'outward', id);
  },
};
