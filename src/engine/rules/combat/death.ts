import { chooseWord } from '../../kernel/choose';
import { settle, uninterrupted } from '../../kernel/consequences';
import { announce, askFirst, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { startOf, trackOf } from '../board/geography';
import { placeName } from '../board/map';
import { send, shift } from '../board/movement';
import { roomFor } from '../board/stacking';
import { chooseUnit, type Routine } from '../questions';
import { raiseInfection } from '../resources';
import { isFighter, isInPlay, isOrdinaryZed, isRefugees, isSpreader } from '../roles';
import { rollFor } from '../rolls';
import { enterCamp } from '../round/camp';
import { hitsToKill, nameOf, unitsAt } from '../units';
import type { Unit } from '../world';

/** Takes a piece out of play with no roll: an ordinary Zed to the bag, anything else to the box. */
export function discard(game: Game, unit: Unit, rule: RuleId): void {
  if (isOrdinaryZed(unit)) {
    game.world.zedBag.push([...unit.strength]);
    game.world.spentMarkers.push(...unit.markers);
  }
  unit.markers = [];
  if (unit.at !== 'gone') send(game, unit, 'gone', rule);
}

export function* bury(game: Game, unit: Unit, rule: RuleId): Flow {
  const from = unit.at;
  unit.hits = hitsToKill(game, unit);
  unit.coma = false;
  unit.defiant = false;
  unit.markers = [];
  unit.granted = 0;
  send(game, unit, 'cemetery', rule);
  yield* announce(game, 'fallen', { unit, from });
}

/** Brings a unit back from the Cemetery to Town Center. */
export function revive(game: Game, unit: Unit, hits: number, rule: RuleId): void {
  unit.hits = hits;
  send(game, unit, 'center', rule);
}

export function* discharge(game: Game, unit: Unit): Flow {
  if (unit.coma) yield* bury(game, unit, 'action.discharge');
  else if (isRefugees(unit)) yield* enterCamp(game, unit);
  else {
    shift(game, [unit], ['center'], 'walk', 'action.discharge');
    yield* announce(game, 'discharged', unit);
  }
}

/** Puts a unit in a bed 1 Hit from death or, with no bed freed for it, in the Cemetery. Says which. */
export function* admit(game: Game, unit: Unit, coma: boolean, rule: RuleId): Flow<boolean> {
  while (roomFor(game, unit, 'hospital') < 1) {
    const prompt = `No bed is free for ${nameOf(game, unit)}. Who is discharged?`;
    const question = { rule, prompt, pass: 'Nobody: to the Cemetery', space: 'hospital', unit: unit.id };
    const patient = yield* chooseUnit(game, question, unitsAt(game, 'hospital'), (patient) =>
      patient.coma ? { detail: 'In a coma, so it goes to the Cemetery' } : {},
    );
    if (!patient) {
      yield* bury(game, unit, rule);
      return false;
    }
    yield* discharge(game, patient);
  }
  const from = unit.at;
  unit.hits = hitsToKill(game, unit) - 1;
  unit.coma = coma;
  unit.defiant = false;
  send(game, unit, 'hospital', rule);
  if (coma) yield* announce(game, 'fallen', { unit, from });
  return true;
}

function* savingRoll(game: Game, unit: Unit): Flow {
  const rescue = askFirst(game, 'rescue', unit);
  if (rescue) return yield* rescue();
  const rule = 'hits.save';
  const routine: Routine = { group: 'saving-rolls', usual: 'roll' };
  const needs = Math.max(1, 4 - askTotal(game, 'saveBonus', unit));
  const prompt = `${nameOf(game, unit)} fell at ${placeName(unit.at)}. A saving roll of ${needs} or more means the Hospital, and 1 Infection.`;
  const pick = yield* chooseWord(game, { rule, prompt, space: unit.at, unit: unit.id, routine }, [
    ['roll', 'Make the saving roll'],
    ['cemetery', 'To the Cemetery'],
  ]);
  const extra = askTotal(game, 'saveDice', unit);
  const spec = { rule, purpose: 'Saving roll', unit, extra, needs, success: 'Saved', failure: 'Lost' };
  if (pick === 'cemetery' || !(yield* rollFor(game, spec))) yield* bury(game, unit, rule);
  else if (yield* admit(game, unit, true, rule)) yield* raiseInfection(game, 1, rule);
}

function* slipAway(game: Game, spreader: Unit): Flow {
  const rule = 'hits.save';
  const track = trackOf(spreader.at);
  const spec = { rule, purpose: 'The Spreader', needs: 4, success: 'Gone for good', failure: 'It slips away' };
  if ((yield* rollFor(game, spec)) || !track) return discard(game, spreader, rule);
  spreader.hits = 0;
  shift(game, [spreader], [startOf(track)], 'jump', rule);
}

/** With `rolls` off there is no saving roll, for a Spreader either. */
export function* kill(game: Game, unit: Unit, rule: RuleId, rolls = true): Flow {
  if (!isInPlay(unit)) return;
  report(game, rule, { type: 'killed' }, [unit]);
  if (isFighter(unit) || isRefugees(unit)) {
    unit.hits = hitsToKill(game, unit);
    const fate = rolls && unit.at !== 'hospital' ? savingRoll : bury;
    yield* uninterrupted(game, () => fate(game, unit, rule));
    yield* settle(game);
  } else if (isSpreader(unit) && rolls) yield* slipAway(game, unit);
  else discard(game, unit, rule);
}
