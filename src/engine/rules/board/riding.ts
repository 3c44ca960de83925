import type { Game } from '../../kernel/game';
import { unique } from '../../kernel/lists';
import { put } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';

function partnerOf(game: Game, unit: Unit, is: 'rider' | 'mount'): Unit | undefined {
  const id = unit.whileHere[is];
  const partner = id === undefined ? undefined : game.byId.get(id);
  return partner?.whileHere[is === 'rider' ? 'mount' : 'rider'] === unit.id ? partner : undefined;
}

export const riderOn = (game: Game, mount: Unit): Unit | undefined => partnerOf(game, mount, 'rider');
export const mountOf = (game: Game, rider: Unit): Unit | undefined => partnerOf(game, rider, 'mount');

export function seat(rider: Unit, mount: Unit): void {
  rider.whileHere.mount = mount.id;
  mount.whileHere.rider = rider.id;
}

/** These units, and whoever goes along on one of them. */
export const withRiders = (game: Game, units: readonly Unit[]): readonly Unit[] =>
  units.some((unit) => unit.whileHere.rider)
    ? unique(units.flatMap((unit) => [unit, riderOn(game, unit) ?? unit]))
    : units;

/** Changes the place of units. A rider whose mount is among them stays in the saddle. */
export function putTogether(game: Game, units: readonly Unit[], place: Place): void {
  const mounts = units.map((unit) => mountOf(game, unit));
  for (const unit of units) put(game, unit, place);
  for (const [index, unit] of units.entries()) {
    const mount = mounts[index];
    if (mount && units.includes(mount)) seat(unit, mount);
  }
}
