import { announce, askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { total } from '../../kernel/lists';
import { shuffled } from '../../kernel/random';
import { isVillage, startSpaces, trackSpaces } from '../board/geography';
import { enter, shift } from '../board/movement';
import { uses } from '../features';
import { gain, STOCKS } from '../resources';
import { rollDice } from '../rolls';
import { createUnit, kindById, kindOf } from '../units';
import type { Role, Stock } from '../words';
import type { Unit } from '../world';
import { buildEventDeck } from './event-deck';
import { dealHeroes } from './players';
import { addCivilians, available, onEntry, pickEntry } from './reinforcements';
import { spawnZed } from './spawn';

const rule = 'setup.board';
export const STARTING_HEROES = 4;

function settleVillages(game: Game): void {
  for (const village of trackSpaces(game).filter(isVillage)) {
    addCivilians(game, village, rule).defiant = true;
    if (uses(game, 'refugees')) enter(game, createUnit(game, 'villagers'), village, rule);
  }
  addCivilians(game, 'center', rule);
}

function gatherDefenders(game: Game, role: Role, amount: number): Unit[] {
  const chosen = game.world.setup.heroes.filter((id) => kindById(game, id).role === role);
  const others = shuffled(game.world, available(game, role)).filter((id) => !chosen.includes(id));
  return [...chosen, ...others].slice(0, amount).map((id) => {
    const unit = createUnit(game, id);
    enter(game, unit, 'center', rule);
    return unit;
  });
}

function* rollStores(game: Game): Flow<Record<Stock, number>> {
  const outcome = (sum: number, dice: readonly number[]) => `${sum} Supplies, ${6 - Math.min(...dice)} Ammo`;
  const dice = yield* rollDice(game, 2, { rule, purpose: 'Stores', outcome });
  return { supplies: total(dice), ammo: 6 - Math.min(...dice) };
}

/** Each pack readies its own part of the world. */
export function openPacks(game: Game): void {
  for (const { state } of game.rules.packs) if (state) Object.assign(game.world, { [state.key]: state.start(game) });
}

export function* setUp(game: Game): Flow {
  buildEventDeck(game);
  for (const start of startSpaces(game)) yield* spawnZed(game, start, rule);
  settleVillages(game);
  const defenders = [...gatherDefenders(game, 'hero', STARTING_HEROES), ...gatherDefenders(game, 'heroic', 1)];
  dealHeroes(game);
  const stores = askFirst(game, 'fixedStores', null) ?? (yield* rollStores(game));
  for (const stock of STOCKS) gain(game, stock, stores[stock], rule);
  for (const unit of defenders) yield* onEntry(game, unit);
  openPacks(game);
  yield* announce(game, 'setup', null);
  // Last, as a game that stops for a question must be whole: it is shown, and saved.
  for (const unit of defenders) {
    const { entersAt } = kindOf(game, unit);
    if (entersAt) shift(game, [unit], [yield* pickEntry(game, unit, entersAt, rule)], 'jump', rule);
  }
}
