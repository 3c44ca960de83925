import { announce, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { fightersAwake, hit } from '../combat/hits';
import { chooseUnit } from '../questions';
import { sayStock, spendSupplies, suppliesDue } from '../resources';
import { rollFor } from '../rolls';
import { threaten } from '../threat';
import { unitsAt } from '../units';
import { currentNumbers } from './current-event';

const rule = 'eat.cost';

function* appetite(game: Game): Flow<number> {
  const { eat } = currentNumbers(game);
  if (eat !== 'die') return eat;
  const mouths = unitsAt(game, 'hospital').length + unitsAt(game, 'camp').length;
  const needs = mouths + 1 - askTotal(game, 'eatBonus', null);
  const spec = { rule, purpose: 'Eat', needs, success: 'No Supplies needed', failure: '1 Supply needed' };
  return (yield* rollFor(game, spec)) ? 0 : 1;
}

const canFeed = (game: Game, amount: number): boolean => suppliesDue(game, amount) <= game.world.supplies;

export function* eatPhase(game: Game): Flow {
  let owed = yield* appetite(game);
  yield* threaten(game, {
    peril: { kind: 'hunger' },
    rule,
    needs: () => Number(!canFeed(game, owed) && fightersAwake(game).length > 0),
    warning: () =>
      `The town needs ${sayStock(owed, 'supplies')} and has ${game.world.supplies}. Each one short is a Hit.`,
    pass: 'Go hungry',
  });
  for (let missed = 0; owed > 0; missed++) {
    let paid = owed;
    while (!canFeed(game, paid)) paid--;
    spendSupplies(game, paid, rule);
    owed -= paid;
    if (owed === 0) return;
    const prompt = `${sayStock(owed, 'supplies')} short. Who goes hungry and takes a Hit?`;
    const question = { rule, prompt, toll: { paid: missed, left: owed } };
    const hungry = yield* chooseUnit(game, question, () => (canFeed(game, 1) ? [] : fightersAwake(game)));
    if (hungry) yield* announce(game, 'mishap', 'hunger');
    if (hungry) yield* hit(game, hungry, 1, rule);
    if (hungry || !canFeed(game, 1)) owed--;
  }
}
