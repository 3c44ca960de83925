import { unitsOn } from '../../board/geography';
import { fightersAwake, hit } from '../../combat/hits';
import { chooseUnit, chooseWord } from '../../core/choose';
import type { EventEffect } from '../../core/definitions';
import { rollFor, rollTotal } from '../../core/dice';
import type { Flow, Game } from '../../core/game';
import { count } from '../../core/plural';
import { tell } from '../../core/report';
import { lose, raiseInfection } from '../../core/resources';
import { endLasting, isLasting } from '../../core/uses';
import type { Phase, RuleId, Stock } from '../../core/words';
import { delayResearch } from '../../research/progress';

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
    const question = { rule, prompt: `${count(left, 'point')} left to pay. How do you pay the next?` };
    const toll = yield* chooseWord(game, question, () =>
      ways.map((way) => canPayWith(game, way) && [way, LABELS[way]]),
    );
    if (toll === 'infection') yield* raiseInfection(game, 1, rule);
    else if (toll === 'hit') {
      const unit = yield* chooseUnit(game, { rule, prompt: 'Who takes the Hit?' }, fightersAwake(game));
      if (unit) yield* hit(game, unit, 1, rule);
    } else if (toll) lose(game, toll, 1, rule);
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

export function* rollForSetback(game: Game, rule: RuleId): Flow {
  const spec = { rule, purpose: 'Research setback', needs: 6, success: 'No harm done', failure: 'The deck grows' };
  if (!(yield* rollFor(game, spec))) delayResearch(game, rule);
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
