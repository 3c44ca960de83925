import type { Arrival } from '../combat/arrival-outcome';
import { andThen } from '../core/done';
import type { Flow, Game } from '../core/game';
import type { Happening } from '../core/happenings';
import { announce } from '../core/listeners';
import { must } from '../core/lists';
import { report } from '../core/report';
import { isRefugees, isZed } from '../core/roles';
import { threaten } from '../core/threat';
import { put, stillAt, unitsAt } from '../core/units';
import type { Place, RuleId } from '../core/words';
import type { Unit } from '../core/world';
import { inward } from './geography';
import { placeName } from './map';
import { removeMarker } from './markers';

type How = Extract<Happening, { type: 'move' }>['how'];

/** Moves units that stand together, and reports it. What happens on arrival is up to the caller. */
export function shift(game: Game, units: readonly Unit[], path: readonly Place[], how: How, rule: RuleId): void {
  const from = units[0]?.at;
  const to = path.at(-1);
  if (!from || !to) return;
  for (const unit of units) put(game, unit, to);
  if (game.witness) report(game, rule, { type: 'move', how, from, path: [...path] }, units, [from, to]);
}

/** The last moment to get Refugees out of the way. */
export function* warnOfZeds(game: Game, space: Place): Flow {
  const hasRefugees = () => unitsAt(game, space).some(isRefugees);
  if (!hasRefugees()) return;
  yield* threaten(game, {
    harm: { kind: 'zeds', space },
    rule: 'refugees.devoured',
    needs: () => Number(hasRefugees()),
    warning: () => `Zeds are about to reach the Refugees at ${placeName(space)}.`,
    pass: 'Let them come',
  });
}

/** Moves units of one side, with all that leaving and arriving bring. */
export function* travel(
  game: Game,
  units: readonly Unit[],
  path: readonly Place[],
  how: How,
  rule: RuleId,
): Flow<Arrival> {
  const from = must(units[0], 'a unit to move').at;
  if (units.some(isZed)) yield* warnOfZeds(game, must(path.at(-1), 'a last space'));
  shift(game, units, path, how, rule);
  return yield* completeTravel(game, units, [from, ...path], how === 'retreat');
}

/** `trail` starts where the units did. */
export function completeTravel(
  game: Game,
  units: readonly Unit[],
  trail: readonly Place[],
  retreating: boolean,
): Flow<Arrival> {
  const from = must(trail[0], 'a first space');
  const to = must(trail.at(-1), 'a last space');
  const arrive = () => game.rules.arrive(game, stillAt(units, to), trail.at(-2) ?? from);
  if (!units.some(isZed)) return arrive();
  if (!retreating && to === inward(from)) removeMarker(game, from, 'barricade', 'zeds.goodbye');
  return andThen(announce(game, 'zedsLeft', { units, from, to, retreating }), arrive);
}

/** Puts a unit somewhere off the map, or brings it back. */
export function send(game: Game, unit: Unit, to: Place, rule: RuleId): void {
  const from = unit.at;
  put(game, unit, to);
  report(game, rule, { type: 'sent', to }, [unit], [from, to]);
}

export function enter(game: Game, unit: Unit, at: Place, rule: RuleId): void {
  put(game, unit, at);
  report(game, rule, { type: 'enter', at }, [unit]);
}
