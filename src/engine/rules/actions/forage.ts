import { choose } from '../../kernel/choose';
import { askAll, askFirst, askTotal } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { highest } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { isNamed, isTown } from '../board/geography';
import { placeName, SPACES } from '../board/map';
import { uses } from '../features';
import { gain, STOCK_NAMES, STOCKS, sayStock } from '../resources';
import { rollDice } from '../rolls';
import { hasTrait, unitById } from '../units';
import type { Place, Stock } from '../words';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { actors, cannotAct, oneAction, withUnit } from './actors';

const rule = 'action.forage';

export interface Find {
  stock: Stock;
  amount: number;
}

/** What a result offers on a space. Of two finds the players take one. */
function findsOn(place: Place, result: number): Find[] {
  const rich = SPACES.get(place)?.rich;
  if (result <= 3) return [];
  if (rich) return [{ stock: rich, amount: result === 6 ? 2 : 1 }];
  const stocks: readonly Stock[] = result < 6 ? ['supplies'] : isTown(place) ? STOCKS : ['ammo'];
  return stocks.map((stock) => ({ stock, amount: 1 }));
}

const isStocked = (game: Game, stock: Stock): boolean => stock === 'ammo' || uses(game, stock);

function findsWith(game: Game, unit: Unit, die: number): Find[] {
  const result = Math.min(6, die + askTotal(game, 'forageBonus', unit));
  const finds = [...findsOn(unit.at, result), ...askAll(game, 'forageFind', { unit, result })];
  return finds.filter(({ stock }) => isStocked(game, stock));
}

/** The most of each stock that any one of the dice finds. */
function bestOf(dice: readonly number[], findsOf: (die: number) => readonly Find[]): Find[] {
  const times = dice.length === 2 && dice[0] === dice[1] ? 2 : 1;
  const most = { supplies: 0, ammo: 0 };
  for (const die of dice) for (const { stock, amount } of findsOf(die)) most[stock] = Math.max(most[stock], amount);
  return STOCKS.filter((stock) => most[stock] > 0).map((stock) => ({ stock, amount: times * most[stock] }));
}

const bestFinds = (game: Game, unit: Unit, dice: readonly number[]): Find[] =>
  bestOf(dice, (die) => findsWith(game, unit, die));

export const forageDiceOf = (game: Game, unit: Unit): number =>
  askFirst(game, 'forageDice', unit) ?? (hasTrait(game, unit, 'forager') ? 2 : 1);

export type Haul = Record<Stock | 'chance', number>;

const FACES = [1, 2, 3, 4, 5, 6];
const [SINGLES, PAIRS] = [FACES.map((die) => [die]), FACES.flatMap((die) => FACES.map((other) => [die, other]))];

/** What a Forage brings, if the most is taken, and Ammo before as many Supplies. */
export function forageOdds(game: Game, unit: Unit): Haul[] {
  const throws = forageDiceOf(game, unit) > 1 ? PAIRS : SINGLES;
  const [finds, extras] = [FACES.map((die) => findsWith(game, unit, die)), askAll(game, 'forageExtra', unit)];
  const hauls: Haul[] = [];
  for (const dice of throws) {
    const found = bestOf(dice, (die) => finds[die - 1] ?? []);
    const taken = highest(found, ({ amount }) => amount).slice(-1);
    const haul = { chance: 0, supplies: 0, ammo: 0 };
    for (const { stock, amount } of [...taken, ...extras]) haul[stock] += amount;
    const same = hauls.find(({ supplies, ammo }) => supplies === haul.supplies && ammo === haul.ammo);
    if (!same) hauls.push(haul);
    (same ?? haul).chance += 1 / throws.length;
  }
  return hauls;
}

export function nothingToFind(game: Game, place: Place): Refusal | null {
  if (!isNamed(game, place)) return refuse(rule, 'There is nothing to find here. Forage on a named space.');
  const rich = SPACES.get(place)?.rich;
  return rich && !isStocked(game, rich)
    ? refuse(rule, `${placeName(place)} has only ${STOCK_NAMES[rich]}, and this level has no use for them.`)
    : null;
}

const sayFind = ({ stock, amount }: Find): string => sayStock(amount, stock);

export const forage: ActionRule<'forage'> = {
  rule,
  takesAction: true,
  harmless: true,
  fields: { unit: 'id' },
  candidates: (game) => actors(game).map((unit) => ({ type: 'forage', unit: unit.id })),
  check: (game, action) => withUnit(game, action.unit, (unit) => cannotAct(game, unit) ?? nothingToFind(game, unit.at)),
  cost: oneAction,
  *perform(game, action) {
    const unit = unitById(game, action.unit);
    const outcome = (_: number, dice: readonly number[]) =>
      bestFinds(game, unit, dice).map(sayFind).join(' or ') || 'Nothing';
    const worth = (dice: readonly number[]) => Math.max(0, ...bestFinds(game, unit, dice).map((find) => find.amount));
    const dice = yield* rollDice(game, forageDiceOf(game, unit), { rule, purpose: 'Forage', unit, outcome, worth });
    const find = yield* choose(
      game,
      { rule, prompt: 'What do you take?', space: unit.at },
      bestFinds(game, unit, dice),
      {
        of: 'word',
        id: ({ stock }) => stock,
        note: (find) => ({ label: sayFind(find) }),
      },
    );
    if (find) gain(game, find.stock, find.amount, rule);
    for (const { stock, amount } of askAll(game, 'forageExtra', unit)) gain(game, stock, amount, unit.is);
  },
  offer: () => ({ label: 'Forage', icon: 'magnifying-glass' }),
};
