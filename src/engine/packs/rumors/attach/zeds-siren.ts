import { must, total } from '../../../kernel/lists';
import { zedsBeside } from '../../../rules/board/geography';
import { kill } from '../../../rules/combat/death';
import { retreat } from '../../../rules/combat/retreat';
import { chooseUnit } from '../../../rules/questions';
import { rollDice } from '../../../rules/rolls';
import { strengthOf } from '../../../rules/units';
import { attachRumor } from '../rumor';

const id = 'zeds-siren';
const OUTCOMES = ['It stays', 'It retreats', 'Doubles kill it'];
const KILLS = 2;

export const zedsSiren = attachRumor({
  id,
  title: 'Zeds Siren',
  icon: 'siren',
  summary: 'For 1 Action, roll to drive off or kill a Zed next to its holder.',
  text: 'For 1 Action, pick one Zed next to the holder and roll 2 dice. If the total reaches its Strength, it retreats. Doubles kill it.',
  ruling:
    'Doubles kill even when the total is too low. The Strength to reach is that Zed’s as it stands, without its mob. The Siren does not carry to a Start space. It can be sounded any number of times.',
  power: {
    cost: { actions: 1 },
    check: (game, holder) =>
      zedsBeside(game, holder).length === 0 && 'No Zed is next to the holder, outside a Start space.',
    *use(game, holder) {
      const question = { rule: id, prompt: 'Which Zed hears the Siren?', unit: holder.id };
      const zed = must(yield* chooseUnit(game, question, zedsBeside(game, holder)), 'a Zed');
      const strength = strengthOf(game, zed);
      const worth = (dice: readonly number[]) => (dice[0] === dice[1] ? KILLS : Number(total(dice) >= strength));
      const outcome = (_: number, dice: readonly number[]) => must(OUTCOMES[worth(dice)], 'an outcome');
      const result = worth(yield* rollDice(game, 2, { rule: id, purpose: 'Zeds Siren', unit: holder, outcome, worth }));
      if (result === KILLS) yield* kill(game, zed, id);
      else if (result > 0) yield* retreat(game, [zed], 'outward', id);
    },
  },
});
