import { choose, type Question } from '../../../kernel/choose';
import { report } from '../../../kernel/report';
import { offerOfDice } from '../../../rules/combat/roll-under-way';
import { type Roll, sayRoll } from '../../../rules/rolls';
import { attachRumor } from '../rumor';

declare module '../../../rules/world' {
  interface RoundNotes {
    amuletUsed?: boolean;
  }
}

const id = 'mystic-amulet';
const FACE = 5;

const turned = (roll: Roll, index: number): number[] => roll.dice.with(index, FACE);

export const mysticAmulet = attachRumor({
  id,
  title: 'Mystic Amulet',
  icon: 'gem-pendant',
  summary: 'Once a round, change a rolled die to a 5.',
  text: 'Once a round, after a roll, turn one of its dice to 5.',
  ruling:
    'Every die of yours qualifies, whatever the phase and however far away the holder stands. Rerolls are made first.',
  hooks: {
    boon: () => ({ actions: 0.7, everyRound: true }),
    *rolled(game, roll, holder) {
      if (game.world.thisRound.amuletUsed) return;
      const indexes = [...roll.dice.keys()].filter((index) => roll.dice[index] !== FACE);
      const question: Question = {
        rule: id,
        prompt: `${roll.spec.fight ? '' : `${roll.spec.purpose}: `}${sayRoll(roll)}. Turn a die to 5 with the Mystic Amulet?`,
        pass: 'Keep the roll',
        unit: holder.id,
        ...offerOfDice(
          game,
          roll,
          indexes.map((index) => turned(roll, index)),
        ),
      };
      const index = yield* choose(game, question, indexes, {
        of: 'word',
        id: (index) => `die-${index + 1}`,
        note: (index) => ({
          label: `Turn the ${roll.dice[index]} to 5`,
          detail: sayRoll(roll, turned(roll, index)),
          dice: turned(roll, index),
        }),
      });
      if (index === undefined) return;
      game.world.thisRound.amuletUsed = true;
      roll.dice = turned(roll, index);
      report(game, id, { type: 'dice-changed', dice: [...roll.dice], result: sayRoll(roll) });
    },
  },
});
