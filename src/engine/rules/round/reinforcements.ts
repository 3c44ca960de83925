import { chooseId } from '../../kernel/choose';
import type { Flow, Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { drawFrom } from '../../kernel/random';
import type { RuleId } from '../../kernel/refusal';
import { disclose, tell } from '../../kernel/report';
import { startSpaces } from '../board/geography';
import { enter } from '../board/movement';
import { noRoom } from '../board/stacking';
import { chooseSpace } from '../questions';
import { isFighter } from '../roles';
import { createUnit, kindById, kindOf, nameOf } from '../units';
import type { Place, Role } from '../words';
import type { Unit } from '../world';
import { findRoom } from './spawn';

/** The kinds in this game's box that are neither in play nor in the Cemetery. */
export function available(game: Game, ...roles: Role[]): string[] {
  const isFree = (id: string) => (game.byKind.get(id) ?? []).every((unit) => unit.at === 'gone');
  return game.rules.box.units.filter((kind) => roles.includes(kind.role) && isFree(kind.id)).map((kind) => kind.id);
}

export function* onEntry(game: Game, unit: Unit): Flow {
  for (const ability of kindOf(game, unit).abilities) yield* ability.onEntry?.(game, unit) ?? [];
}

/** A named unit enters play, on another Start space if the wanted one is full. */
export function* bringIn(game: Game, is: string, wanted: Place, rule: RuleId): Flow {
  if (kindById(game, is).entersAt) return yield* bringInAtOneOf(game, is, [wanted], rule);
  const unit = createUnit(game, is);
  const place = (yield* findRoom(game, unit, wanted)) ?? (isFighter(unit) ? 'center' : undefined);
  if (!place) return;
  enter(game, unit, place, rule);
  yield* onEntry(game, unit);
}

/** Town Center, if none of the places has room. */
export function* pickEntry(game: Game, unit: Unit, places: readonly Place[], rule: RuleId): Flow<Place> {
  const open = places.filter((place) => !noRoom(game, unit, place));
  const question = { rule, prompt: `Pick a place for ${nameOf(game, unit)}.`, unit: unit.id };
  return (yield* chooseSpace(game, question, open)) ?? 'center';
}

export function* bringInAtOneOf(game: Game, is: string, places: readonly Place[], rule: RuleId): Flow {
  const unit = createUnit(game, is);
  enter(game, unit, yield* pickEntry(game, unit, kindOf(game, unit).entersAt ?? places, rule), rule);
  yield* onEntry(game, unit);
}

export const centerOrStart = (game: Game): Place[] => ['center', ...startSpaces(game)];

export const chooseNewcomer = (game: Game, rule: RuleId, kinds: readonly string[]) =>
  chooseId(game, 'new-unit', { rule, prompt: 'Who joins the defence?' }, kinds);

export function* randomNewcomer(game: Game, role: Role, places: readonly Place[], rule: RuleId): Flow {
  const is = drawFrom(game.world, available(game, role));
  if (!is) return tell(game, rule, 'Nobody is left to arrive.');
  disclose(game, rule, `Help is on its way: ${kindById(game, is).title}.`);
  yield* bringInAtOneOf(game, is, places, rule);
}

export function addCivilians(game: Game, place: Place, rule: RuleId): Unit {
  const unit = createUnit(game, 'civilians', must(drawFrom(game.world, game.world.spareCivilians), 'spare Civilians'));
  enter(game, unit, place, rule);
  return unit;
}
