import type { Question } from '../../kernel/choose';
import type { Game } from '../../kernel/game';
import { total } from '../../kernel/lists';
import type { Routine } from '../questions';
import { countedDice, type Roll, sayRoll } from '../rolls';
import { hitsToKill } from '../units';
import type { Unit } from '../world';
import type { CombatResult } from './combat-report';
import { describeFight } from './fight';
import { combatTable } from './odds';
import type { Fight } from './sides';
import { resultOf } from './tables';

/** What a question about a roll shows beside it. */
const rollUnderWay = (
  game: Game,
  { dice, spec: { fight, shot } }: Roll,
  routine: Routine,
): Pick<Question, 'dice' | 'combat' | 'space' | 'routine'> => ({
  dice: [...dice],
  ...(shot && { combat: shot, space: shot.space }),
  ...(fight && { combat: describeFight(game, fight), space: fight.space }),
  routine,
});

function isBetter(roll: Roll, dice: number[]): boolean {
  const { worth, unranked, lowIsGood } = roll.spec;
  const [now, then] = [countedDice(roll, roll.dice), countedDice(roll, dice)];
  if (worth && worth(then) > worth(now)) return true;
  return (
    (unranked || (lowIsGood ? total(then) < total(now) : total(then) > total(now))) &&
    sayRoll(roll, dice) !== sayRoll(roll)
  );
}

/** For a question that could leave a roll as any of these `others`. */
export const offerOfDice = (game: Game, roll: Roll, others: readonly number[][]) =>
  rollUnderWay(game, roll, { group: 'dice', usual: 'pass', improvable: others.some((dice) => isBetter(roll, dice)) });

/** Whether a second roll does better on average, or has any chance to win a lost fight, save the fighter or destroy more. */
function canImprove(game: Game, fight: Fight, sum: number): boolean {
  const combat = describeFight(game, fight);
  const rolled = resultOf(combat, sum);
  const { meanDealt, meanTaken } = combatTable(combat);
  const toKill = (unit: Unit) => hitsToKill(game, unit) - unit.hits;
  const kills = [...fight.foes.map(toKill), total(fight.foes.map(toKill))];
  const fatal = toKill(fight.fighter);
  const decides = ({ dealt, taken, foesLose }: CombatResult) =>
    (foesLose && !rolled.foesLose) ||
    (taken < fatal && rolled.taken >= fatal) ||
    kills.some((hits) => dealt >= hits && rolled.dealt < hits);
  return meanDealt > rolled.dealt || meanTaken < rolled.taken || combat.results.some(decides);
}

/** For a question that could throw a fight's dice again. */
export function offerOfReroll(game: Game, roll: Roll, fight: Fight) {
  const improvable = canImprove(game, fight, total(countedDice(roll, roll.dice)));
  return rollUnderWay(game, roll, { group: 'rerolls', usual: 'pass', improvable });
}
