import { lowest } from '../../../kernel/lists';
import { adjacent, unitsOn } from '../../../rules/board/geography';
import { hit } from '../../../rules/combat/hits';
import { chooseUnit } from '../../../rules/questions';
import { isFighter, isZed } from '../../../rules/roles';
import { inPlay, strengthOf } from '../../../rules/units';
import type { ResearchCard } from '../progress';

const id = 'poisoned-zeds';

export const poisonedZedsResearch: ResearchCard = {
  id,
  title: 'Poisoned Zeds',
  stage: 'early',
  target: 4,
  supplyCost: 0,
  summary: 'Each Action Phase, deal 1 Hit to the weakest Zed next to a fighter.',
  text: 'While this card is current, you may start each Action Phase with 1 Hit on the weakest of the Zeds that are next to a fighter (you break ties).',
  hooks: {
    *phaseStart(game, phase) {
      if (phase !== 'action') return;
      const near = inPlay(game, (zed) => isZed(zed) && unitsOn(game, adjacent(game, zed.at)).some(isFighter));
      const zed = yield* chooseUnit(
        game,
        { rule: id, prompt: 'Which Zed takes 1 Hit from the poison?', pass: 'None' },
        lowest(near, (zed) => strengthOf(game, zed)),
      );
      if (zed) yield* hit(game, zed, 1, id);
    },
  },
};
