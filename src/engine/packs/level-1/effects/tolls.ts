import { chooseWord } from '../../../kernel/choose';
import { settle } from '../../../kernel/consequences';
import { count } from '../../../kernel/english';
import type { Flow, Game } from '../../../kernel/game';
import type { RuleId } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { unitsOn } from '../../../rules/board/geography';
import { fightersAwake, hit } from '../../../rules/combat/hits';
import type { EventEffect } from '../../../rules/definitions';
import { endLasting, isLasting } from '../../../rules/lasting';
import { chooseUnit } from '../../../rules/questions';
import { lose, raiseInfection } from '../../../rules/resources';
import { rollTotal } from '../../../rules/rolls';
import type { Phase, Stock } from '../../../rules/words';

export type Toll = Stock | 'infection' | 'hit';

const LABELS: Record<Toll, string> = {
  supplies: 'Lose 1 Supply',
  ammo: 'Lose 1 Ammo',
  infection: 'Raise Infection by 1',
  hit: 'A fighter takes 1 Hit',
};

function canPayWith(game: Game, toll: Toll): boolean {
  return toll === 'infection' || (toll === 'hit' ? fightersAwake(game).length : game.world[toll]) > 0;
}

/** The players pay points one at a time, in any mix of the ways allowed. */
export function* payPoints(game: Game, points: number, ways: readonly Toll[], rule: RuleId): Flow {
  for (let left = points; left > 0; left--) {
    const toll = { paid: points - left, left };
    const question = { rule, toll, prompt: `${count(left, 'point')} left to pay. How do you pay the next?` };
    const way = yield* chooseWord(game, question, () => ways.map((way) => canPayWith(game, way) && [way, LABELS[way]]));
    if (way === 'infection') yield* raiseInfection(game, 1, rule);
    else if (way === 'hit') {
      const chosen = ways.some((other) => other !== 'hit' && canPayWith(game, other));
      const unit = yield* chooseUnit(
        game,
        { rule, prompt: 'Who takes the Hit?', toll: { ...toll, chosen } },
        fightersAwake(game),
      );
      if (unit) yield* hit(game, unit, 1, rule);
    } else if (way) lose(game, way, 1, rule);
    yield* settle(game);
  }
}

export function* rollAndPay(game: Game, ways: readonly Toll[], rule: RuleId): Flow {
  const outcome = (die: number) => `${count(die, 'point')} to pay`;
  yield* payPoints(
    game,
    yield* rollTotal(game, 1, { rule, purpose: 'The price', outcome, lowIsGood: true }),
    ways,
    rule,
  );
}

export function* rollInfection(game: Game, rule: RuleId): Flow {
  const outcome = (die: number) => `Infection rises by ${die}`;
  yield* raiseInfection(
    game,
    yield* rollTotal(game, 1, { rule, purpose: 'Infection', outcome, lowIsGood: true }),
    rule,
  );
}

export const hospitalInfection = (id: string, phase: Phase): EventEffect => ({
  phase,
  *atStart(game) {
    yield* raiseInfection(game, unitsOn(game, ['hospital', 'office']).length, id);
    if (!isLasting(game, 'hospital-aide-arrives')) return;
    endLasting(game, 'hospital-aide-arrives');
    tell(game, id, 'Elwood Berra is lost.');
  },
});
