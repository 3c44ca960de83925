import type { Signature } from '../kernel/action';
import type { Game } from '../kernel/game';
import { unique } from '../kernel/lists';
import { type Refusal, type RuleId, refuse } from '../kernel/refusal';
import { tell } from '../kernel/report';
import type { World } from '../kernel/world';
import type { Cost } from './definitions';
import type { Purse } from './preview';
import { actionsLeft, lose, sayStock, spendSupplies, suppliesDue } from './resources';
import { nameOf } from './units';
import type { Unit } from './world';

export const FREE: Cost = {};

export function cannotPay(game: Game, cost: Cost, rule: RuleId): Refusal | null {
  const { world } = game;
  const { actions = 0, refugeeMoves = 0, supplies = 0, ammo = 0 } = cost;
  if (actions > 0 && actions > actionsLeft(world) + (cost.unit?.granted ?? 0)) {
    return refuse('action.pay', actions > 1 ? `This takes ${actions} Actions.` : 'No Action is left for this.');
  }
  if (refugeeMoves > world.refugeeMoves) return refuse('prfn.refugees', 'No Refugee Movement is left.');
  if (suppliesDue(game, supplies) > world.supplies) {
    return refuse(rule, `This takes ${sayStock(supplies, 'supplies')}, and you have ${world.supplies}.`);
  }
  return ammo > world.ammo ? refuse(rule, `This takes ${ammo} Ammo, and you have ${world.ammo}.`) : null;
}

function payersInOrder({ owners, playerActions }: World, { unit }: Cost, { player = 0, thenOwner }: Signature) {
  const inTurn = playerActions.map((_, turn) => (player + turn) % playerActions.length);
  const owner = thenOwner && unit ? owners.indexOf(unit.id) : -1;
  return owner < 0 ? inTurn : unique([player, owner, ...inTurn]);
}

/** Granted Actions go first, then Event Actions, then the players' own. */
export function pursesFor({ world }: Game, cost: Cost, signature: Signature = {}): Purse[] {
  const purses: Purse[] = [];
  const due = cost.actions ?? 0;
  const take = (count: number, purse: Purse) => {
    for (let taken = 0; taken < count && purses.length < due; taken++) purses.push(purse);
  };
  take(cost.unit?.granted ?? 0, { kind: 'granted' });
  take(world.eventActions, { kind: 'event' });
  if (purses.length < due) {
    for (const player of payersInOrder(world, cost, signature))
      if (world.playerActions[player]) take(1, { kind: 'player', player });
  }
  if (cost.refugeeMoves) purses.push({ kind: 'refugee-move' });
  return purses;
}

export function pay(game: Game, cost: Cost, rule: RuleId, signature = game.signature): void {
  const { world } = game;
  for (const purse of pursesFor(game, cost, signature)) {
    if (purse.kind === 'player') world.playerActions[purse.player] = false;
    else if (purse.kind === 'event') world.eventActions--;
    else if (purse.kind === 'refugee-move') world.refugeeMoves--;
    else if (cost.unit) cost.unit.granted--;
  }
  if (cost.supplies) spendSupplies(game, cost.supplies, rule);
  if (cost.ammo) lose(game, 'ammo', cost.ammo, rule);
}

export function grantAction(game: Game, units: Unit[], rule: RuleId): void {
  const [first, second] = units;
  if (!first) return;
  for (const unit of units) unit.granted++;
  const text = second
    ? `${units.length} units each get 1 Action of their own.`
    : `1 Action that only ${nameOf(game, first)} can spend.`;
  tell(game, rule, text, units);
}
