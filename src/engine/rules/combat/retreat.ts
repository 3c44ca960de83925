import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { inward, outward } from '../board/geography';
import { placeName } from '../board/map';
import { completeTravel, shift, warnOfZeds } from '../board/movement';
import { mountOf } from '../board/riding';
import { closedTo, noRoom, roomFor, zedsThatFit } from '../board/stacking';
import { chooseUnit } from '../questions';
import { isFighter, isLooters, isZed } from '../roles';
import { anotherStart } from '../round/spawn';
import { fightersAt, stillAt, unitsAt, zedsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import { discard } from './death';

export type Way = 'inward' | 'outward';

function* whoStops(game: Game, units: readonly Unit[], place: Place, rule: RuleId): Flow<Unit[]> {
  const admitted = units.filter((unit) => !closedTo(game, unit, place) && !noRoom(game, unit, place));
  const [first] = admitted;
  if (!first || isZed(first)) return zedsThatFit(game, admitted, place);
  const stopping: Unit[] = [];
  const room = roomFor(game, first, place);
  if (admitted.length <= room) return admitted;
  while (stopping.length < room) {
    const prompt = `Who stops at ${placeName(place)}? It has no room for all.`;
    const others = admitted.filter((unit) => !stopping.includes(unit));
    stopping.push(must(yield* chooseUnit(game, { rule, prompt, space: place }, others), 'a unit to stop'));
  }
  return stopping;
}

/** For a unit that is pushed past a full Start space. */
function* findRefuge(game: Game, unit: Unit, rule: RuleId): Flow {
  const start = yield* anotherStart(game, unit);
  const from = unit.at;
  const to = start ?? (isFighter(unit) ? 'center' : null);
  if (!to) return discard(game, unit, 'zeds.supply');
  shift(game, [unit], [to], 'jump', rule);
  yield* completeTravel(game, [unit], [from, to], true);
}

/** Units that stand together go back to the first spaces with room. Out of Town Center, `first` says which way. */
export function* retreat(game: Game, units: readonly Unit[], way: Way, rule: RuleId, first: Place | null = null): Flow {
  const from = units[0]?.at;
  const step = way === 'inward' ? inward : outward;
  if (!from || !(first ?? step(from))) return;
  const landings: { units: Unit[]; trail: Place[] }[] = [];
  const path: Place[] = [];
  let left = units.filter((unit) => !units.some((mount) => mount === mountOf(game, unit)));
  for (let place = first ?? step(from); place && left.length > 0; place = step(place)) {
    path.push(place);
    const stopping = yield* whoStops(game, left, place, rule);
    if (stopping.length === 0) continue;
    if (stopping.some(isZed)) yield* warnOfZeds(game, place);
    shift(game, stopping, path, 'retreat', rule);
    landings.push({ units: stopping, trail: [from, ...path] });
    left = stillAt(left, from);
  }
  for (const unit of left) yield* findRefuge(game, unit, rule);
  for (const landing of landings) yield* completeTravel(game, landing.units, landing.trail, true);
}

/** Everything on a space that can retreat does so, each toward its own side. */
export function* scatter(game: Game, space: Place, rule: RuleId): Flow {
  yield* retreat(game, fightersAt(game, space), 'inward', rule);
  yield* retreat(game, unitsAt(game, space).filter(isLooters), 'outward', rule);
  yield* retreat(game, zedsAt(game, space), 'outward', rule);
}
