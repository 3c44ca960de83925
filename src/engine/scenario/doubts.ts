import { isStart, isVillage, spacesOn, trackSpaces } from '../board/geography';
import { BRIDGE, placeName, SPACES, TRACK_NAMES } from '../board/map';
import { markersAt } from '../board/markers';
import type { Game } from '../core/game';
import { isCivilians, isFighter, isInPlay, isOrdinaryCivilians, isRefugees, isVillagers, isZed } from '../core/roles';
import { MAX_INFECTION } from '../core/settle';
import { hasFoes, hasTrait, hasZeds, kindOf, nameOf, unitsAt } from '../core/units';
import { type Place, type Refusal, refuse } from '../core/words';
import type { GameState } from '../core/world';
import { readerOf } from '../play/game-state';
import { rumorById } from '../rumors/all-rumors';
import { UNIT_MARKERS } from '../units/unit-markers';

const HIDER = 'pickles';
/** All other markers go on Zeds. */
const CIVILIAN_MARKERS = ['well-armed', 'civilian-leader', 'trained'];
/** Where a location may stand, for those that do not depend on where they were found. */
const SITES: Record<string, [string, (space: Place) => boolean]> = {
  'ancient-cemetery': ['an unnamed space', (space) => SPACES.get(space)?.kind === 'plain'],
  'weapons-control-office': ['Town Center', (space) => space === 'center'],
  'secret-air-force-base': ['a #1 space', (space) => SPACES.get(space)?.number === 1],
};

function* unitDoubts(game: Game): Generator<Refusal> {
  for (const unit of game.world.units.filter(isInPlay)) {
    const { at } = unit;
    const who = `${nameOf(game, unit)} at ${placeName(at)}`;
    const exposed = unit.is !== HIDER && !isStart(at);
    const unguarded = (isRefugees(unit) || isVillagers(unit)) && !unitsAt(game, at).some(isFighter);
    if (exposed && isFighter(unit) && hasFoes(game, at))
      yield refuse('fight.attack', `${who}: enemies on one space would have fought, and one side retreated.`);
    if (exposed && unguarded && hasZeds(game, at))
      yield refuse('zeds.arrive', `${who}: they would have fled from the Zeds, or been devoured.`);
    if (isRefugees(unit) && at === 'center') yield refuse('refugees.arrive', `${who}: they would be in the Camp.`);
    if (unit.defiant && !(isOrdinaryCivilians(unit) && isVillage(at)))
      yield refuse('action.defiant', `${who}: only ordinary Civilians in a Village are Defiant.`);
    const stray = unit.markers.find((id) => (CIVILIAN_MARKERS.includes(id) ? !isCivilians(unit) : !isZed(unit)));
    if (stray) yield refuse(stray, `${who}: ${UNIT_MARKERS.get(stray)?.title} is for another kind of unit.`);
    if (unit.side === 'arrival' && at === 'center')
      yield refuse('train.center', `${who}: it would have turned to Departure.`);
    if (hasTrait(game, unit, 'surface-only') && SPACES.get(at)?.track === 'tunnel')
      yield refuse(unit.is, `${who}: this unit stays above ground.`);
    if (kindOf(game, unit).level > game.world.setup.level)
      yield refuse('setup.board', `${who}: this unit belongs to a higher level.`);
  }
}

function* markerDoubts(game: Game): Generator<Refusal> {
  const forts = (space: Place) => markersAt(game, space).filter((one) => one === 'barricade' || one === 'stronghold');
  for (const track of game.rules.tracks) {
    if (spacesOn(track).flatMap(forts).length > 1)
      yield refuse('action.barricade', `The ${TRACK_NAMES[track]} track has room for one Barricade or Stronghold.`);
  }
  for (const space of trackSpaces(game)) {
    if (isStart(space) && forts(space).length > 0)
      yield refuse('action.barricade', `Nothing can be built at ${placeName(space)}.`);
    const crossings = markersAt(game, space).filter((one) => one === 'destroyed-bridge' || one === 'ferry');
    if (crossings.length > Number(space === BRIDGE))
      yield refuse(
        'board.bridge',
        `${placeName(space)}: a Destroyed Bridge or a Ferry goes on the ${placeName(BRIDGE)}, one at a time.`,
      );
  }
}

function* rumorDoubts({ world }: Game): Generator<Refusal> {
  for (const [id, { is, on = '' }] of Object.entries(world.rumors?.out ?? {})) {
    const [where, fits] = SITES[id] ?? ['a numbered space or Town Center', (space: Place) => !isStart(space)];
    if (is === 'placed' && !fits(on)) yield refuse(id, `The place for ${rumorById(id).title} is ${where}.`);
    if (is === 'hidden' && (isStart(on) || on === 'center'))
      yield refuse('rumor.place', `No rumor lands at ${placeName(on)}.`);
  }
}

/** Why no game played by the rules would come to rest like this, although the engine can play on from it. */
export function doubtsAbout(state: GameState): Refusal[] {
  const game = readerOf(state);
  const doubts = [...unitDoubts(game), ...markerDoubts(game), ...rumorDoubts(game)];
  if (game.world.infection === MAX_INFECTION)
    doubts.push(refuse('infection.unchecked', `Infection at ${MAX_INFECTION} would have set off an Outbreak.`));
  return [...new Map(doubts.map((doubt) => [doubt.message, doubt])).values()];
}
