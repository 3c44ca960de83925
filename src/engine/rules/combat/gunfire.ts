import { agree } from '../../kernel/choose';
import { announce, ask, askFirst } from '../../kernel/dispatch';
import { count } from '../../kernel/english';
import type { Flow, Game } from '../../kernel/game';
import { must, total } from '../../kernel/lists';
import { type Refusal, type RuleId, refuse } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { isStart, isUnderground, pathBetween } from '../board/geography';
import { placesWithin } from '../board/nearby';
import type { Cost } from '../definitions';
import { chooseUnit } from '../questions';
import { isFoe, isInPlay, isZed } from '../roles';
import { extraDiceFor, type RollSpec, rollDice } from '../rolls';
import { hasTrait, nameOf, strengthOf, strengthOfAll, unitsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import type { Combat, Shift } from './combat-report';
import { hit, shareHits } from './hits';
import { asShifts, columnOf, resultOf, shiftedColumn } from './tables';

/** A unit's Gunfire attack. */
export interface Shot {
  shooter: Unit;
  target: Unit;
  /** Where the target stood. */
  space: Place;
  range: number;
  combined: boolean;
  /** Gained for this shot only. */
  shifts: Shift[];
}

export function aim(shooter: Unit, target: Unit, combined = false): Shot {
  const range = pathBetween(shooter.at, target.at)?.length ?? Infinity;
  return { shooter, target, space: target.at, range, combined, shifts: [] };
}

const rangeOf = (game: Game, shooter: Unit): number => askFirst(game, 'range', shooter) ?? 1;

const no = (message: string): Refusal => refuse('action.shoot', message);

/** Why a unit that can act cannot shoot at a target, cost aside. */
export function noShot(game: Game, shooter: Unit, target: Unit): Refusal | null {
  if (hasTrait(game, shooter, 'no-gunfire')) return no(`No Gunfire for ${nameOf(game, shooter)}.`);
  const held = askFirst(game, 'holdsFire', shooter);
  if (held) return held;
  if (!isZed(target) || !isInPlay(target)) return no('Only Zeds can be shot.');
  if (isStart(shooter.at) || isStart(target.at)) return no('Nobody shoots into or out of a Start space.');
  const path = pathBetween(shooter.at, target.at) ?? [];
  if (path.length === 1) return null;
  if (path.length === 0) return no('Gunfire needs a target on another space.');
  if (path.includes('center')) return no('Nobody shoots through Town Center.');
  if (isUnderground(target.at)) return no('In the tunnel, Gunfire reaches only the next space.');
  const range = rangeOf(game, shooter);
  return path.length > range ? no(`Out of range: ${nameOf(game, shooter)} can shoot ${count(range, 'space')}.`) : null;
}

export function targetsOf(game: Game, shooter: Unit): Unit[] {
  const targets: Unit[] = [];
  for (const place of placesWithin(game, shooter.at, rangeOf(game, shooter))) {
    for (const unit of unitsAt(game, place)) if (isZed(unit) && !noShot(game, shooter, unit)) targets.push(unit);
  }
  return targets;
}

export const gunStrengthOf = (game: Game, shot: Shot): number =>
  askFirst(game, 'gunStrength', shot) ?? strengthOf(game, shot.shooter);

export function bulletsFor(game: Game, shooter: Unit): Cost {
  const cost = askFirst(game, 'shotCost', shooter) ?? { ammo: 1 };
  return askFirst(game, 'freeAmmo', shooter) ? { ...cost, ammo: 0 } : cost;
}

function gunfireAt(game: Game, targets: readonly Unit[], strength: number, shifts: Shift[]): Combat {
  const startColumn = Math.min(strength, 7) - 1;
  const column = shiftedColumn(startColumn, shifts);
  return {
    kind: 'gunfire',
    space: must(targets[0], 'a target').at,
    fighter: null,
    foes: targets.map((target) => target.id),
    attacking: true,
    strength,
    foeStrength: strengthOfAll(game, targets),
    startColumn,
    shifts,
    column,
    extraDice: 0,
    results: columnOf('gunfire', column).map((result) => ({ ...result })),
  };
}

export function describeShot(game: Game, shot: Shot): Combat {
  const help = shot.combined ? askFirst(game, 'combinedFire', shot) : 0;
  const strength = gunStrengthOf(game, shot) + (typeof help === 'number' ? help : 0);
  const combat = gunfireAt(game, [shot.target], strength, [...asShifts(ask(game, 'shotShift', shot)), ...shot.shifts]);
  return { ...combat, fighter: shot.shooter.id, extraDice: extraDiceFor(game, shot.shooter, { shot: combat }) };
}

function* rollGunfire(game: Game, combat: Combat, units: readonly Unit[], spec: Omit<RollSpec, 'outcome' | 'purpose'>) {
  report(game, spec.rule, { type: 'combat', combat }, units);
  const outcome = (sum: number) => count(resultOf(combat, sum).dealt, 'Hit');
  const dice: number[] = yield* rollDice(game, 2, { purpose: 'Gunfire', combat: true, shot: combat, outcome, ...spec });
  const result = resultOf(combat, total(dice));
  report(game, spec.rule, { type: 'combat-result', combat, dice, result }, units);
  return result.dealt;
}

/** The attack itself. The caller has paid for it. */
export function* fire(game: Game, shot: Shot): Flow {
  const { shooter, target } = shot;
  const rule = 'action.shoot';
  yield* announce(game, 'beforeShot', shot);
  const hits = yield* rollGunfire(game, describeShot(game, shot), [shooter, target], { rule, unit: shooter });
  yield* hit(game, target, hits, rule);
  yield* announce(game, 'shotFired', { shot, hits });
}

/** Lines up the shot that an ability gives: its target, and whether others join in. */
export function* chooseShot(game: Game, shooter: Unit, rule: RuleId, shifts: Shift[] = []): Flow<Shot> {
  const shotAt = (target: Unit, combined = false): Shot => ({ ...aim(shooter, target, combined), shifts });
  const question = { rule, prompt: 'Which Zed is the target?' };
  const note = (target: Unit) => ({ combat: describeShot(game, shotAt(target)) });
  const target = must(yield* chooseUnit(game, question, targetsOf(game, shooter), note), 'a target');
  const [help] = ask(game, 'combinedFire', shotAt(target));
  if (typeof help?.value !== 'number' || help.value === 0) return shotAt(target);
  const offer = {
    rule: help.rule,
    prompt: `${help.name}: the others can add ${help.value} Strength to this shot.`,
    pass: 'Fire alone',
    space: target.at,
  };
  return shotAt(target, yield* agree(game, offer, ['combine', 'All fire']));
}

/** Gunfire from a card or a marker: no shooter, shifts or Ammo. Gives the Hits, for the caller to deal. */
export function* volley(game: Game, targets: readonly Unit[], strength: number, rule: RuleId): Flow<number> {
  const lowIsGood = !targets.some(isFoe);
  return yield* rollGunfire(game, gunfireAt(game, targets, strength, []), targets, { rule, lowIsGood });
}

export function* volleyAtMob(game: Game, foes: readonly Unit[], strength: number, rule: RuleId): Flow {
  if (foes.length > 0) yield* shareHits(game, foes, yield* volley(game, foes, strength, rule), rule);
}
