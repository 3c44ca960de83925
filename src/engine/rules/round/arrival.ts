import { announce, ask, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { judgeGoals } from '../../kernel/goals';
import { isNamed, isStart } from '../board/geography';
import { hasChaos, spreadChaos } from '../board/markers';
import { resolveEncounter } from '../combat/encounter';
import { type Arrival, NO_FIGHT } from '../combat/sides';
import { isFighter, isLooters, isRefugees, isZed } from '../roles';
import { hasZeds, stillAt, unitsAt, zedsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import { enterCamp } from './camp';
import { overrun } from './refugees';

type Side = (unit: Unit) => boolean;

/** Those who arrived attack each hostile side in turn, for as long as they hold the space. */
function* attack(game: Game, units: readonly Unit[], space: Place, from: Place | null, rivals: Side[]): Flow<Arrival> {
  let arrival = NO_FIGHT;
  for (const isRival of rivals) {
    const movers = stillAt(units, space);
    const defenders = unitsAt(game, space).filter(isRival);
    if (movers.length === 0 || defenders.length === 0) continue;
    const attacking = movers.some(isFighter) || defenders.some(isZed);
    const [friends, foes] = attacking ? [movers, defenders] : [defenders, movers];
    const outcome = yield* resolveEncounter(game, { space, friends, foes, attacking, from });
    if (outcome.fought) arrival = outcome;
  }
  return arrival;
}

function* takeSpace(game: Game, space: Place): Flow {
  if (!hasZeds(game, space)) return;
  if (isNamed(game, space) && !hasChaos(game, space)) {
    const markers = 1 + askTotal(game, 'extraChaos', space);
    for (let placed = 0; placed < markers; placed++) yield* spreadChaos(game, space, 'zeds.arrive');
  }
  yield* overrun(game, space);
}

function* stormCenter(game: Game, zeds: readonly Unit[], from: Place | null): Flow<Arrival> {
  const defended = ask(game, 'holdsCenter', null).length > 0;
  const arrival = defended ? yield* attack(game, zeds, 'center', from, [isFighter]) : NO_FIGHT;
  if (hasZeds(game, 'center')) judgeGoals(game, { is: 'breach', from, defended: false });
  return arrival;
}

function* zedsArrive(game: Game, zeds: readonly Unit[], space: Place, from: Place | null): Flow<Arrival> {
  yield* announce(game, 'zedsEntered', { zeds, space, from });
  const arrival = yield* attack(game, zedsAt(game, space), space, from, [isFighter, isLooters]);
  yield* takeSpace(game, space);
  if (arrival.won) yield* announce(game, 'zedsWon', { zeds: zedsAt(game, space), space });
  return arrival;
}

function* friendsArrive(game: Game, units: readonly Unit[], space: Place, from: Place | null): Flow<Arrival> {
  yield* announce(game, 'friendsEntered', { units, space });
  const arrival = yield* attack(game, units.filter(isFighter), space, from, [isZed, isLooters]);
  for (const refugees of stillAt(units, 'center').filter(isRefugees)) yield* enterCamp(game, refugees);
  yield* overrun(game, space);
  return arrival;
}

/** All that follows when units of one side enter a space, by any means. */
export function* arrive(game: Game, units: readonly Unit[], from: Place | null): Flow<Arrival> {
  const space = units[0]?.at;
  if (!space || isStart(space)) return NO_FIGHT;
  if (units.some(isZed))
    return yield* space === 'center' ? stormCenter(game, units, from) : zedsArrive(game, units, space, from);
  if (units.some(isLooters)) return yield* attack(game, units, space, from, [isZed, isFighter]);
  return yield* friendsArrive(game, units, space, from);
}
