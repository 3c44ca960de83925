import { announce } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import type { Arrival } from '../combat/sides';
import type { Gait } from '../happenings';
import { isRefugees, isZed } from '../roles';
import { threaten } from '../threat';
import { put, stillAt, unitsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import { inward } from './geography';
import { placeName } from './map';
import { removeMarker } from './markers';
import { putTogether, withRiders } from './riding';

/** One step from a space to the next. */
export interface Step {
  unit: Unit;
  from: Place;
  to: Place;
}

export interface MobMove {
  units: readonly Unit[];
  from: Place;
  to: Place;
}

/** Moves units that stand together, and reports it. What happens on arrival is up to the caller. */
export function shift(game: Game, units: readonly Unit[], path: readonly Place[], how: Gait, rule: RuleId): void {
  const from = units[0]?.at;
  const to = path.at(-1);
  if (!from || !to) return;
  const party = withRiders(game, units);
  putTogether(game, party, to);
  report(game, rule, { type: 'move', how, from, path: [...path] }, party, [from, to]);
}

/** The last moment to get Refugees out of the way. */
export function* warnOfZeds(game: Game, space: Place): Flow {
  const hasRefugees = () => unitsAt(game, space).some(isRefugees);
  if (!hasRefugees()) return;
  yield* threaten(game, {
    peril: { kind: 'zeds', space },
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
  how: Gait,
  rule: RuleId,
): Flow<Arrival> {
  const from = must(units[0], 'a unit to move').at;
  if (units.some(isZed)) yield* warnOfZeds(game, must(path.at(-1), 'a last space'));
  shift(game, units, path, how, rule);
  return yield* completeTravel(game, units, [from, ...path], how === 'retreat');
}

/** `trail` starts where the units did. */
export function* completeTravel(
  game: Game,
  units: readonly Unit[],
  trail: readonly Place[],
  retreating: boolean,
): Flow<Arrival> {
  const from = must(trail[0], 'a first space');
  const to = must(trail.at(-1), 'a last space');
  if (units.some(isZed)) {
    if (!retreating && to === inward(from)) removeMarker(game, from, 'barricade', 'zeds.goodbye');
    yield* announce(game, 'zedsLeft', { units, from, to, retreating });
  }
  return yield* game.rules.arrive(game, stillAt(withRiders(game, units), to), trail.at(-2) ?? from);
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
