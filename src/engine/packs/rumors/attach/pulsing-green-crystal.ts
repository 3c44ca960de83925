import { grantAction } from '../../../rules/cost';
import { attachRumor } from '../rumor';

declare module '../../../rules/world' {
  interface RoundNotes {
    crystalUsed?: boolean;
  }
}

const id = 'pulsing-green-crystal';

export const pulsingGreenCrystal = attachRumor({
  id,
  title: 'Pulsing Green Crystal',
  icon: 'crystal-growth',
  summary: 'Its holder gets 1 more Action each round.',
  text: 'Once a round, its holder gains 1 Action that no other unit can spend.',
  ruling: 'It is used in the Action Phase. Giving it away does not renew it.',
  hooks: { boon: () => ({ actions: 1, everyRound: true }) },
  power: {
    check: (game) => !!game.world.thisRound.crystalUsed && 'The Crystal works once a round, and has been used.',
    *use(game, holder) {
      game.world.thisRound.crystalUsed = true;
      grantAction(game, [holder], id);
    },
  },
});
