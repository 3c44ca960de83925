import { mendAndDisinfect } from '../../../rules/combat/healing';
import { chooseUnit } from '../../../rules/questions';
import { hurtCivilians } from '../../level-1/effects/rewards';
import type { ResearchCard } from '../progress';

const id = 'health-leaflets';

export const healthLeafletsResearch: ResearchCard = {
  id,
  title: 'Health Leaflets',
  stage: 'early',
  target: 5,
  supplyCost: 0,
  summary: 'Heal up to 2 Civilians units anywhere.',
  text: 'Heal up to 2 different Civilians units, anywhere, each with the usual drop in Infection.',
  *resolve(game) {
    const question = { rule: id, prompt: 'Who is healed?', pass: 'Nobody' };
    const first = yield* chooseUnit(game, question, hurtCivilians(game));
    if (!first) return;
    mendAndDisinfect(game, first, id);
    const second = yield* chooseUnit(
      game,
      question,
      hurtCivilians(game).filter((unit) => unit !== first),
    );
    if (second) mendAndDisinfect(game, second, id);
  },
};
