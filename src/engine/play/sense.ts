import { isOnBoard, mapSpaces, trackSpaces } from '../board/geography';
import { placeName, SPACES } from '../board/map';
import { chaosOnMap } from '../board/markers';
import { roomFor } from '../board/stacking';
import type { Game } from '../core/game';
import { count } from '../core/plural';
import { isFighter, isFoe, isInPlay, isRefugees, isVehicle, isVillagers, isZed } from '../core/roles';
import { hasTrait, hitsToKill, kindOf, unitsAt } from '../core/units';
import type { Unit, World } from '../core/world';
import { PARTS } from '../research/super-weapon';
import { gameOn } from '../rule-set';
import { RUMORS, rumorById } from '../rumors/all-rumors';
import { isOnLine } from '../trains/line';
import { UNIT_MARKERS } from '../units/unit-markers';
import { checkSetup } from './guarded';

const MOST_PATIENTS = 4;

function* strangers(what: string, ids: readonly unknown[], known: Pick<ReadonlySet<string>, 'has'>): Generator<string> {
  for (const id of ids) if (typeof id === 'string' && !known.has(id)) yield `There is no ${what} "${id}".`;
}

function* repeats(what: string, ids: readonly unknown[]): Generator<string> {
  for (const [index, id] of ids.entries())
    if (typeof id === 'string' && ids.indexOf(id) < index) yield `The ${what} "${id}" is in two places.`;
}

function* cardProblems({ world, rules }: Game): Generator<string> {
  const stories = [...world.stories, ...world.storiesDrawn, ...world.storyDiscard, ...world.hand];
  yield* strangers('Event card', [world.event, ...world.events], rules.events);
  yield* strangers('Story card', stories, rules.stories);
  yield* repeats('Story card', stories);
  yield* strangers('Keep card', world.hand, { has: (id) => !!rules.stories.get(id)?.timing });
  yield* strangers(
    'lasting effect',
    world.lasting.map(({ id }) => id),
    { has: (id) => rules.events.has(id) || rules.stories.has(id) || RUMORS.has(id) },
  );
  if (!!world.research !== world.setup.level >= 3) yield 'Research is for Level III and up.';
  if (!world.research) return;
  const { revealed, deck, parts } = world.research;
  if (revealed.length === 0) yield 'Research has no current card.';
  yield* strangers('Research card', [...revealed, ...deck], rules.researchCards);
  yield* repeats('Research card', [...revealed, ...deck]);
  yield* strangers('Super Weapon part', parts, PARTS);
}

function misplaced(game: Game, unit: Unit): string | false {
  const { at } = unit;
  if (at === 'gone') return false;
  if (!isOnBoard(game, at) && at !== 'camp' && at !== 'cemetery') return 'this game has no such place';
  if (isVehicle(unit)) return !isOnLine(unit, at) && 'that is off its line';
  if (isFoe(unit) || isVillagers(unit)) return !SPACES.has(at) && 'it can be only on the map';
  if (at === 'camp') return !isRefugees(unit) && 'the Camp is for Refugees';
  return (at === 'office' || at === 'laboratory') && !hasTrait(game, unit, 'scientist') && 'only Scientists go there';
}

function* unitProblems(game: Game, atRest: boolean): Generator<string> {
  const { world, rules } = game;
  yield* strangers('unit in this game called', [...world.units.map(({ is }) => is), ...world.superZedBag], rules.units);
  yield* repeats(
    'unit',
    world.units.map(({ id }) => id),
  );
  yield* strangers('Hero', world.owners, game.byId);
  yield* strangers('marker', [...world.spentMarkers, ...world.units.flatMap(({ markers }) => markers)], UNIT_MARKERS);
  if (world.playerActions.length !== world.setup.players) yield 'Each player has one Player Action.';
  for (const unit of world.units) {
    if (unit.role !== kindOf(game, unit).role) yield `"${unit.id}" has the wrong role.`;
    if (isVehicle(unit) !== (unit.side !== undefined)) yield `"${unit.id}": trains, and only trains, have a side.`;
    const why = misplaced(game, unit);
    if (why) yield `"${unit.id}" cannot be at "${unit.at}": ${why}.`;
    if (!isInPlay(unit) || !atRest) continue;
    if (unit.hits > 0 && unit.hits >= hitsToKill(game, unit))
      yield `"${unit.id}" would be dead of ${count(unit.hits, 'Hit')}.`;
    if (unit.coma && unit.at !== 'hospital') yield `"${unit.id}" can be in a coma only in a Hospital bed.`;
    if (isZed(unit) && unit.at === 'center') yield 'With Zeds in Town Center the game is over.';
    const crowded =
      unit.at === 'hospital' ? unitsAt(game, unit.at).length > MOST_PATIENTS : roomFor(game, unit, unit.at) < 1;
    if (crowded) yield `There are too many units in ${placeName(unit.at)}.`;
  }
}

function* markerProblems(game: Game): Generator<string> {
  const { markers, chaosPool } = game.world;
  yield* strangers('track space', Object.keys(markers), new Set(trackSpaces(game)));
  if (chaosPool < 0) yield `The box has only ${chaosOnMap(game) + chaosPool} Chaos markers.`;
}

function* rumorProblems(game: Game): Generator<string> {
  const { rumors, setup } = game.world;
  if (!!rumors !== setup.modules.includes('rumors')) yield 'Rumors are for games with Rumor Mill.';
  if (!rumors) return;
  const all = [...rumors.stack, ...Object.keys(rumors.out)];
  yield* strangers('rumor', all, RUMORS);
  yield* repeats('rumor', all);
  yield* repeats(
    'face-down rumor of',
    Object.values(rumors.out).map(({ is, on }) => is === 'hidden' && on),
  );
  for (const [id, { is, on }] of Object.entries(rumors.out)) {
    const wanted = { held: 'attach', placed: 'place', hand: 'secure', hidden: undefined, box: undefined }[is];
    const holder = is === 'held' ? game.byId.get(on) : undefined;
    const stray = is === 'held' ? !holder || !isFighter(holder) : on !== undefined && !mapSpaces(game).includes(on);
    if (stray) yield `The rumor "${id}" cannot be ${is} there: "${on}".`;
    if (wanted && is !== 'hand' && rumorById(id).type !== wanted) yield `The rumor "${id}" cannot be ${is}.`;
  }
}

/**
 * The first thing that makes a world impossible. Halfway through an action, `atRest` is false and less is asked. It
 * counts no cards or markers: a game keeps those that it was dealt, whatever the box holds today.
 */
export function senseProblem(world: World, atRest: boolean): string | null {
  const refusal = checkSetup(world.setup);
  if (refusal) return refusal.message;
  const game = gameOn(world);
  for (const problems of [
    cardProblems(game),
    unitProblems(game, atRest && !world.ending),
    markerProblems(game),
    rumorProblems(game),
  ]) {
    for (const problem of problems) return problem;
  }
  return null;
}
