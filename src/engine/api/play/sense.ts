import { count } from '../../kernel/english';
import type { Game } from '../../kernel/game';
import type { World } from '../../kernel/world';
import { PACKS } from '../../packs/all-packs';
import { isOnBoard, trackSpaces } from '../../rules/board/geography';
import { placeName, SPACES } from '../../rules/board/map';
import { chaosOnMap } from '../../rules/board/markers';
import { isShutOut } from '../../rules/board/route';
import { roomFor } from '../../rules/board/stacking';
import { uses } from '../../rules/features';
import { aimsOf } from '../../rules/missions/mission';
import { repeats, strangers } from '../../rules/problems';
import { isFoe, isInPlay, isRefugees, isTownsfolk, isVehicle, isVillagers, isZed } from '../../rules/roles';
import { hitsToKill, kindOf, unitsAt } from '../../rules/units';
import type { Feature, SpaceMarker } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { levelTitle } from '../packs';
import { gameOn } from '../rule-set';
import { entryOf } from '../text/entries';
import { checkSetup } from './guarded';

const MOST_PATIENTS = 4;

function* cardProblems({ world, rules }: Game): Generator<string> {
  const stories = [...world.stories, ...world.storiesDrawn, ...world.storyDiscard, ...world.hand];
  yield* strangers('Event card', [world.event, ...world.events], rules.events);
  yield* strangers('Story card', stories, rules.stories);
  yield* repeats('Story card', stories);
  yield* strangers('Keep card', world.hand, { has: (id) => !!rules.stories.get(id)?.timing });
  for (const { kind, id } of world.lasting) if (!entryOf(kind, id)) yield `There is no lasting effect "${id}".`;
}

function misplaced(game: Game, unit: Unit): string | false {
  const { at } = unit;
  if (at === 'gone') return false;
  if (!isOnBoard(game, at) && at !== 'cemetery' && (at !== 'camp' || !uses(game, 'refugees')))
    return 'this game has no such place';
  if (isVehicle(unit)) return false;
  if (isFoe(unit) || isVillagers(unit)) return !SPACES.has(at) && 'it can be only on the map';
  if (at === 'camp') return !isRefugees(unit) && 'the Camp is for Refugees';
  return isShutOut(game, unit, at) && 'only Scientists go there';
}

function* unitProblems(game: Game, atRest: boolean): Generator<string> {
  const { world, rules } = game;
  yield* strangers('unit in this game called', [...world.units.map(({ is }) => is), ...world.superZedBag], rules.units);
  yield* repeats(
    'unit',
    world.units.map(({ id }) => id),
  );
  yield* strangers('Hero', world.owners, game.byId);
  yield* strangers('marker', [...world.spentMarkers, ...world.units.flatMap(({ markers }) => markers)], rules.markers);
  if (world.playerActions.length !== world.setup.players) yield 'Each player has one Player Action.';
  for (const unit of world.units) {
    if (unit.role !== kindOf(game, unit).role) yield `"${unit.id}" has the wrong role.`;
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

function* levelProblems(game: Game): Generator<string> {
  const { world, rules } = game;
  const marked = (...markers: SpaceMarker[]) =>
    Object.values(world.markers).some((here) => here.some((marker) => markers.includes(marker)));
  const shown: Record<Feature, string | false> = {
    infection: world.infection > 0 && 'Infection',
    supplies: world.supplies > 0 && 'Supplies',
    hospital: unitsAt(game, 'hospital').length > 0 && 'Hospital',
    chaos: marked('chaos') && 'Chaos',
    barricades: marked('barricade', 'stronghold') && 'Barricades',
    refugees: (world.phase === 'prfn' || world.units.some(isTownsfolk)) && 'Refugees, Villagers or PRFN phase',
  };
  for (const feature of rules.lacks)
    if (shown[feature]) yield `${levelTitle(world.setup.level)} has no ${shown[feature]}.`;
}

function* packProblems(game: Game): Generator<string> {
  const aims = game.world.mission ? aimsOf(game.world.mission) : [];
  for (const { aim } of aims.filter(({ aim }) => !(aim.is in game.rules.aims))) {
    const pack = PACKS.find(({ aims = {} }) => aim.is in aims);
    yield `A goal needs ${pack?.title ?? aim.is}, which this game is played without.`;
  }
  for (const pack of PACKS) {
    const isOn = game.rules.packs.includes(pack);
    if (pack.state && isOn !== !!game.world[pack.state.key])
      yield isOn ? `The game's ${pack.title} is missing.` : `${pack.title} is not part of this game.`;
    if (isOn) yield* pack.problems?.(game) ?? [];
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
    levelProblems(game),
    cardProblems(game),
    unitProblems(game, atRest && !world.ending),
    markerProblems(game),
    packProblems(game),
  ]) {
    for (const problem of problems) return problem;
  }
  return null;
}
