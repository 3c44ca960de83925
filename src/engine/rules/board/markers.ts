import type { Flow, Game } from '../../kernel/game';
import { judgeGoals } from '../../kernel/goals';
import { removeOne, total } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { uses } from '../features';
import { threaten } from '../threat';
import { hasZeds } from '../units';
import type { Place, SpaceMarker, Track } from '../words';
import { spacesOn, trackSpaces } from './geography';
import { placeName } from './map';

export const markersAt = (game: Game, place: Place): readonly SpaceMarker[] => game.world.markers[place] ?? [];

export const hasMarker = (game: Game, place: Place, marker: SpaceMarker): boolean =>
  markersAt(game, place).includes(marker);

export const hasChaos = (game: Game, place: Place): boolean => hasMarker(game, place, 'chaos');
export const chaosSpaces = (game: Game): Place[] => trackSpaces(game).filter((space) => hasChaos(game, space));
export const isZedsControlled = (game: Game, place: Place): boolean => hasZeds(game, place) || hasChaos(game, place);

export const chaosOn = (game: Game, track: Track): number =>
  spacesOn(track)
    .flatMap((space) => markersAt(game, space))
    .filter((marker) => marker === 'chaos').length;

export const chaosOnMap = (game: Game): number => total(game.rules.tracks.map((track) => chaosOn(game, track)));

function placeMarker(game: Game, place: Place, marker: SpaceMarker, rule: RuleId): void {
  game.world.markers[place] = [...markersAt(game, place), marker];
  report(game, rule, { type: 'marker', marker, added: true }, [], [place]);
}

export function addMarker(game: Game, place: Place, marker: Exclude<SpaceMarker, 'chaos'>, rule: RuleId): void {
  if (!hasMarker(game, place, marker)) placeMarker(game, place, marker, rule);
}

export function* spreadChaos(game: Game, place: Place, rule: RuleId): Flow {
  const { world } = game;
  if (!uses(game, 'chaos')) return;
  yield* threaten(game, {
    peril: { kind: 'chaos' },
    rule: 'end.lose',
    needs: () => Number(world.chaosPool === 0),
    warning: () =>
      `Chaos is about to spread to ${placeName(place)}. With no marker left in the pool, that loses the game.`,
    pass: 'Lose the game',
  });
  if (world.chaosPool === 0) return judgeGoals(game, { is: 'no-chaos-left', place });
  world.chaosPool--;
  placeMarker(game, place, 'chaos', rule);
}

/** Removes one, if there is one. */
export function removeMarker(game: Game, place: Place, marker: SpaceMarker, rule: RuleId): void {
  if (!removeOne(game.world.markers[place] ?? [], marker)) return;
  if (marker === 'chaos') game.world.chaosPool++;
  report(game, rule, { type: 'marker', marker, added: false }, [], [place]);
}
