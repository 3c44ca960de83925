import { gameOn } from '../api/rule-set';
import { askFirst } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import { type Refusal, refuse } from '../kernel/refusal';
import type { GameState } from '../kernel/world';
import { isStart, isVillage, spacesOn, trackSpaces } from '../rules/board/geography';
import { BRIDGE, placeName, SPACES, TRACK_NAMES } from '../rules/board/map';
import { markersAt } from '../rules/board/markers';
import { MAX_INFECTION } from '../rules/resources';
import { isCivilians, isFighter, isInPlay, isOrdinaryCivilians, isRefugees, isVillagers, isZed } from '../rules/roles';
import { hasFoes, hasTrait, hasZeds, kindOf, nameOf, unitsAt } from '../rules/units';
import type { Place } from '../rules/words';

function* unitDoubts(game: Game): Generator<Refusal> {
  for (const unit of game.world.units.filter(isInPlay)) {
    const { at } = unit;
    const who = `${nameOf(game, unit)} at ${placeName(at)}`;
    const exposed = !askFirst(game, 'lurks', unit) && !isStart(at);
    const unguarded = (isRefugees(unit) || isVillagers(unit)) && !unitsAt(game, at).some(isFighter);
    if (exposed && isFighter(unit) && hasFoes(game, at))
      yield refuse('fight.attack', `${who}: enemies on one space would have fought, and one side retreated.`);
    if (exposed && unguarded && hasZeds(game, at))
      yield refuse('zeds.arrive', `${who}: they would have fled from the Zeds, or been devoured.`);
    if (isRefugees(unit) && at === 'center') yield refuse('refugees.arrive', `${who}: they would be in the Camp.`);
    if (unit.defiant && !(isOrdinaryCivilians(unit) && isVillage(at)))
      yield refuse('action.defiant', `${who}: only ordinary Civilians in a Village are Defiant.`);
    const markers = unit.markers.flatMap((id) => game.rules.markers.get(id) ?? []);
    const stray = markers.find(({ on }) => (on === 'civilians' ? !isCivilians(unit) : !isZed(unit)));
    if (stray) yield refuse(stray.id, `${who}: ${stray.title} is for another kind of unit.`);
    if (hasTrait(game, unit, 'surface-only') && SPACES.get(at)?.track === 'tunnel')
      yield refuse(unit.is, `${who}: this unit stays above ground.`);
    if (!game.rules.box.units.includes(kindOf(game, unit)))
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

/** Why no game played by the rules would come to rest like this, although the engine can play on from it. */
export function doubtsAbout(state: GameState): Refusal[] {
  const game = gameOn(state.world);
  const doubts = [
    ...unitDoubts(game),
    ...markerDoubts(game),
    ...game.rules.packs.flatMap((pack) => [...(pack.doubts?.(game) ?? [])]),
  ];
  if (game.world.infection === MAX_INFECTION)
    doubts.push(refuse('infection.unchecked', `Infection at ${MAX_INFECTION} would have set off an Outbreak.`));
  return [...new Map(doubts.map((doubt) => [doubt.message, doubt])).values()];
}
