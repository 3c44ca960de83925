import { revive } from '../../../rules/combat/death';
import { chooseUnit } from '../../../rules/questions';
import { fightersAt, fullSideHits } from '../../../rules/units';
import { secureRumor } from '../rumor';

const id = 'rumors-of-our-downfall';

export const rumorsOfOurDownfall = secureRumor({
  id,
  title: 'Rumors of Our Downfall',
  icon: 'angel-wings',
  summary: '2 units return from the Cemetery.',
  text: 'In the Action Phase: two of your dead were not dead after all. Move them from the Cemetery to Town Center, reduced side up.',
  ruling:
    'Each has just enough Hits to be reduced. You may stop after one. Refugees stay buried, for want of a reduced side.',
  power: {
    check: (game) => fightersAt(game, 'cemetery').length === 0 && 'No fighter lies in the Cemetery.',
    *use(game) {
      for (const pass of [undefined, 'Nobody else']) {
        const unit = yield* chooseUnit(
          game,
          { rule: id, prompt: 'Who returns from the Cemetery?', pass },
          fightersAt(game, 'cemetery'),
        );
        if (unit) revive(game, unit, fullSideHits(game, unit), id);
      }
    },
  },
});
