import { settle } from '../kernel/consequences';
import { askAll, askTotal } from '../kernel/dispatch';
import { count } from '../kernel/english';
import type { Flow, Game } from '../kernel/game';
import type { RuleId } from '../kernel/refusal';
import { report } from '../kernel/report';
import type { World } from '../kernel/world';
import { uses } from './features';
import { threaten } from './threat';
import type { Stock } from './words';

export const MAX_STOCK = 20;
export const MAX_INFECTION = 13;
export const STOCKS: readonly Stock[] = ['supplies', 'ammo'];
export const STOCK_NAMES: Record<Stock, string> = { supplies: 'Supplies', ammo: 'Ammo' };

/** "1 Supply", "2 Supplies", "1 Ammo". */
export const sayStock = (amount: number, stock: Stock): string =>
  stock === 'supplies' ? count(amount, 'Supply', 'Supplies') : `${amount} Ammo`;

export const actionsLeft = ({ eventActions, playerActions }: World): number =>
  playerActions.reduce((sum, unspent) => sum + Number(unspent), eventActions);

function change(game: Game, resource: Stock | 'infection', by: number, limit: number, rule: RuleId): void {
  if (resource !== 'ammo' && !uses(game, resource)) return;
  const before = game.world[resource];
  const after = Math.max(0, Math.min(limit, before + by));
  game.world[resource] = after;
  const isGain = resource === 'infection' ? by < 0 : by > 0;
  const wasted = isGain ? Math.abs(before + by - after) : 0;
  if (after !== before || wasted) {
    report(game, rule, { type: 'resource', resource, change: after - before, total: after, wasted });
  }
  if (after < before) game.later.push(...askAll(game, 'afterLoss', { resource, amount: before - after }));
}

export const gain = (game: Game, stock: Stock, amount: number, rule: RuleId): void =>
  change(game, stock, amount, MAX_STOCK, rule);

export const lose = (game: Game, stock: Stock, amount: number, rule: RuleId): void => gain(game, stock, -amount, rule);

export const lowerInfection = (game: Game, amount: number, rule: RuleId): void =>
  change(game, 'infection', -amount, MAX_INFECTION, rule);

export function* raiseInfection(game: Game, amount: number, rule: RuleId): Flow {
  const { world } = game;
  if (!uses(game, 'infection')) return yield* settle(game);
  if (amount > 0 && world.infection + amount >= MAX_INFECTION) {
    yield* threaten(game, {
      peril: { kind: 'infection' },
      rule: 'infection.unchecked',
      needs: () => (amount < MAX_INFECTION ? Math.max(0, world.infection + amount + 1 - MAX_INFECTION) : 0),
      warning: () =>
        `Infection is ${world.infection} and about to rise by ${amount}. At ${MAX_INFECTION} a Super-Zed breaks out.`,
      pass: 'Let it rise',
    });
  }
  change(game, 'infection', amount, MAX_INFECTION, rule);
  yield* settle(game);
}

export function gainActions(game: Game, amount: number, rule: RuleId): void {
  game.world.eventActions += amount;
  report(game, rule, { type: 'resource', resource: 'actions', change: amount, total: actionsLeft(game.world) });
}

/** Supplies that spending `amount` really takes. */
export const suppliesDue = (game: Game, amount: number): number =>
  amount && amount - askTotal(game, 'freeSupplies', amount);

/** Spending, unlike losing, can be discounted. */
export function spendSupplies(game: Game, amount: number, rule: RuleId): void {
  lose(game, 'supplies', suppliesDue(game, amount), rule);
  const { thisPhase } = game.world;
  if (amount > 0) thisPhase.suppliesSpent = (thisPhase.suppliesSpent ?? 0) + amount;
}
