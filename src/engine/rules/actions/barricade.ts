import { askFirst } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import { isStart, spacesOn, trackOf } from '../board/geography';
import { placeName } from '../board/map';
import { addMarker, hasMarker } from '../board/markers';
import { hasTrait, unitById } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { actors, cannotAct, withUnit } from './actors';

const rule = 'action.barricade';

/** Why no Barricade or Stronghold can go on a place. */
export function cannotFortify(game: Game, place: Place): string | false {
  const track = trackOf(place);
  if (!track || isStart(place)) return 'Build on a track, and not on its Start space.';
  const built = spacesOn(track).find(
    (space) => hasMarker(game, space, 'barricade') || hasMarker(game, space, 'stronghold'),
  );
  return built !== undefined && `This track is already fortified, at ${placeName(built)}.`;
}

export const isBuilder = (game: Game, unit: Unit): boolean => !hasTrait(game, unit, 'animal');

function cannotBuild(game: Game, unit: Unit): Refusal | null {
  const problem = isBuilder(game, unit) ? cannotFortify(game, unit.at) : 'Animals do not build.';
  return problem ? refuse(rule, problem) : null;
}

export const barricade: ActionRule<'barricade'> = {
  rule,
  needs: 'barricades',
  takesAction: true,
  fields: { unit: 'id' },
  candidates: (game) => actors(game).map((unit) => ({ type: 'barricade', unit: unit.id })),
  check: (game, action) => withUnit(game, action.unit, (unit) => cannotAct(game, unit) ?? cannotBuild(game, unit)),
  cost: (game, action) => ({
    actions: 1,
    unit: unitById(game, action.unit),
    supplies: askFirst(game, 'barricadeSupplies', unitById(game, action.unit)) ?? 2,
  }),
  *perform(game, action) {
    addMarker(game, unitById(game, action.unit).at, 'barricade', rule);
  },
  offer: () => ({ label: 'Barricade', icon: 'claw-hammer' }),
};
