import type { Game } from '../../kernel/game';
import type { Gain } from '../../rules/preview';
import { gain, gainActions, lowerInfection } from '../../rules/resources';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';

export const STATIONS: Readonly<Record<Place, Gain>> = {
  'suburbs-4': { resource: 'infection', amount: -4 },
  'forest-3': { resource: 'supplies', amount: 3 },
  'mountain-4': { resource: 'ammo', amount: 2 },
  'highway-3': { resource: 'actions', amount: 2 },
};

export function collectBonus(game: Game, train: Unit): void {
  const rule = 'train.station';
  const bonus = STATIONS[train.at];
  if (!bonus || train.side !== 'departure') return;
  const { resource, amount } = bonus;
  if (resource === 'infection') lowerInfection(game, -amount, rule);
  else if (resource === 'supplies' || resource === 'ammo') gain(game, resource, amount, rule);
  else gainActions(game, amount, rule);
}
