import { chooseId } from '../../../kernel/choose';
import { disclose } from '../../../kernel/report';
import { chooseUnit } from '../../../rules/questions';
import { isSuperZed } from '../../../rules/roles';
import { returnToBag } from '../../../rules/round/spawn';
import { inPlay } from '../../../rules/units';
import { leftOutResearch, makeCurrent } from '../../research/progress';
import { secureRumor } from '../rumor';

const id = 'marteuse-diary';

export const marteuseDiary = secureRumor({
  id,
  title: "Dr. Marteuse's Diary",
  icon: 'secret-book',
  summary: 'Remove a Super-Zed and gain a Research card.',
  text: 'In the Action Phase: return 1 Super-Zed to the bag. Then look through the Research cards that stayed in the box, put one on top of the Research discard pile and gain its effect.',
  ruling: 'That makes it the current Research card. Level II has no Research, so there it just removes the Super-Zed.',
  power: {
    check: (game) =>
      inPlay(game, isSuperZed).length + leftOutResearch(game).length === 0 &&
      'There is no Super-Zed for the Diary to remove.',
    *use(game) {
      const zed = yield* chooseUnit(
        game,
        { rule: id, prompt: 'Which Super-Zed goes back to the bag?' },
        inPlay(game, isSuperZed),
      );
      if (zed) returnToBag(game, zed, id);
      if (leftOutResearch(game).length > 0) disclose(game, id, 'You look through the Research cards left in the box.');
      const question = { rule: id, prompt: 'Which Research card does the Diary hold?' };
      const card = yield* chooseId(game, 'research', question, leftOutResearch(game));
      if (card) yield* makeCurrent(game, card, id);
    },
  },
});
