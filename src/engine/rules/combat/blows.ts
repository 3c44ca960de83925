import { announce, askAll } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { total } from '../../kernel/lists';
import { report } from '../../kernel/report';
import { raiseInfection } from '../resources';
import { isZed } from '../roles';
import { rollDice } from '../rolls';
import { stillAt } from '../units';
import type { CombatResult } from './combat-report';
import { describeFight, sayResult } from './fight';
import { hit, shareHits } from './hits';
import type { Fight } from './sides';
import { resultOf } from './tables';

export function infectionOf(game: Game, fight: Fight): number {
  if (!fight.foes.some(isZed)) return 0;
  const rises = askAll(game, 'fightInfection', fight);
  return rises.includes(0) ? 0 : Math.max(1, ...rises);
}

export function reportFight(game: Game, fight: Fight): void {
  if (!game.witness) return;
  report(game, 'fight.attack', { type: 'combat', combat: describeFight(game, fight) }, [fight.fighter, ...fight.foes]);
}

/** The roll, Infection and Hits of one fight: all but the retreat. */
export function* exchangeBlows(game: Game, fight: Fight): Flow<CombatResult | undefined> {
  const { fighter, space } = fight;
  yield* announce(game, 'beforeFightRoll', fight);
  fight.foes = stillAt(fight.foes, space);
  if (fight.foes.length === 0 || fighter.at !== space) return undefined;

  const combat = describeFight(game, fight);
  const outcome = (sum: number) => sayResult(resultOf(combat, sum));
  const dice = yield* rollDice(game, 2, {
    rule: 'fight.attack',
    purpose: 'Hand-to-hand',
    combat: true,
    unit: fighter,
    fight,
    outcome,
  });
  const result = resultOf(combat, total(dice));
  yield* announce(game, 'fightRolled', { fight, dice, result });
  report(game, 'fight.attack', { type: 'combat-result', combat, dice, result: { ...result } }, [
    fighter,
    ...fight.foes,
  ]);

  yield* raiseInfection(game, infectionOf(game, fight), 'fight.attack');
  yield* shareHits(game, fight.foes, result.dealt, 'fight.attack');
  yield* hit(game, fighter, result.taken, 'fight.attack');
  yield* announce(game, 'blowsDealt', { fight, result });
  return result;
}
