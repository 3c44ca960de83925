import { isNumbered } from '../../../rules/board/geography';
import { retreat } from '../../../rules/combat/retreat';
import { chooseSpace } from '../../../rules/questions';
import { zedsAt } from '../../../rules/units';
import { zedSpaces } from '../../level-1/effects/zeds';
import type { ResearchCard } from '../progress';

const id = 'loud-noise';

export const loudNoiseResearch: ResearchCard = {
  id,
  title: 'Loud Noise',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'The Zeds on one space retreat.',
  text: 'The Zeds on one space of your choice all retreat 1 space outward.',
  *resolve(game) {
    const space = yield* chooseSpace(
      game,
      { rule: id, prompt: 'Which Zeds retreat?' },
      zedSpaces(game).filter(isNumbered),
    );
    if (space) yield* retreat(game, zedsAt(game, space), 'outward', id);
  },
};
