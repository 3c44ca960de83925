import { announce } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { must, removeOne } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { inward, spacesOn, startOf, zedsOn } from '../board/geography';
import { type MobMove, travel } from '../board/movement';
import { blocked, roomFor, zedsThatFit } from '../board/stacking';
import { stillAt, strongestFirst, zedsAt } from '../units';
import type { Track } from '../words';
import type { Unit } from '../world';
import { spawnZed } from './spawn';

/** Those of a mob that could move 1 space inward now. */
export function ableToAdvance(game: Game, zeds: readonly Unit[]): Unit[] {
  const from = zeds[0]?.at;
  const to = from && inward(from);
  if (!from || !to) return [];
  const willing = zeds.filter((zed) => !zed.thisRound.halted && !blocked(game, zed, from, to));
  return willing.some((zed) => roomFor(game, zed, to) > 0) ? willing : [];
}

/** Zeds that stand together try to move 1 space inward. */
export function* advance(game: Game, zeds: readonly Unit[], rule: RuleId): Flow {
  const willing = strongestFirst(game, ableToAdvance(game, zeds));
  const from = willing[0]?.at;
  const to = from && inward(from);
  if (!from || !to) return;
  const move: MobMove = { units: willing, from, to };
  yield* announce(game, 'foesMoving', move);
  const units = zedsThatFit(game, stillAt(move.units, from), to);
  if (units.length === 0) return;
  const { fought, won } = yield* travel(game, units, [to], 'advance', rule);
  yield* announce(game, 'zedsAdvanced', { units, from, to, fought, won });
}

/** Says whether the activation went ahead. */
export function* activateMob(game: Game, zeds: readonly Unit[], rule: RuleId): Flow<boolean> {
  const space = must(zeds[0], 'a Zed').at;
  const activation = { zeds, cancelled: false };
  yield* announce(game, 'mobActivated', activation);
  if (!activation.cancelled) yield* advance(game, stillAt(zeds, space), rule);
  return !activation.cancelled;
}

export function* activate(game: Game, track: Track): Flow {
  const rule = 'zeds.activate';
  const activation = { track, cancelled: false };
  yield* announce(game, 'activating', activation);
  if (activation.cancelled) return;
  report(game, rule, { type: 'activate', track });
  const waiting = zedsOn(game, track);
  if (waiting.length === 0) {
    yield* spawnZed(game, startOf(track), rule);
    return;
  }
  const zeds: Unit[] = [];
  for (const space of spacesOn(track)) {
    const mob = zedsAt(game, space).filter((zed) => removeOne(waiting, zed));
    if (mob.length > 0 && (yield* activateMob(game, mob, rule))) zeds.push(...mob);
  }
  yield* announce(game, 'activated', { track, zeds });
}
