import { grantAction } from '../../core/cost';
import { isUsed, markUsed } from '../../core/uses';
import { attachRumor } from '../rumor';

const id = 'pulsing-green-crystal';

export const pulsingGreenCrystal = attachRumor({
  id,
  title: 'Pulsing Green Crystal',
  icon: 'crystal-growth',
  summary: 'Once a round: 1 Action for its holder.',
  text: 'Once a round, its holder gains 1 Action that no other unit can spend.',
  ruling: 'It is used in the Action Phase. Giving it away does not renew it.',
  power: {
    check: (game) => isUsed(game, 'round', id) && 'The Crystal works once a round, and has been used.',
    *use(game, holder) {
      markUsed(game, 'round', id);
      grantAction(game, [holder], id);
    },
  },
});
