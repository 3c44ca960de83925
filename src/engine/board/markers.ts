import type { Flow, Game } from '../core/game';
import { endGame } from '../core/game-over';
import { gather, NONE, removeOne, total } from '../core/lists';
import { report } from '../core/report';
import { threaten } from '../core/threat';
import { hasZeds } from '../core/units';
import type { Place, RuleId, SpaceMarker, Track } from '../core/words';
import { spacesOn, trackSpaces } from './geography';
import { placeName } from './map';

export const markersAt = (game: Game, place: Place): readonly SpaceMarker[] => game.markers.get(place) ?? NONE;

export const hasMarker = (game: Game, place: Place, marker: SpaceMarker): boolean =>
  markersAt(game, place).includes(marker);

export const hasChaos = (game: Game, place: Place): boolean => hasMarker(game, place, 'chaos');
export const chaosSpaces = (game: Game): Place[] => trackSpaces(game).filter((space) => hasChaos(game, space));
export const isZedsControlled = (game: Game, place: Place): boolean => hasZeds(game, place) || hasChaos(game, place);

export const chaosOn = (game: Game, track: Track): number =>
  gather(spacesOn(track), (space) => markersAt(game, space)).filter((marker) => marker === 'chaos').length;

export const chaosMarkersOf = (level: number): number => (level >= 4 ? 12 : 10);

export const chaosOnMap = (game: Game): number => total(game.rules.tracks.map((track) => chaosOn(game, track)));

function placeMarker(game: Game, place: Place, marker: SpaceMarker, rule: RuleId): void {
  const markers = [...markersAt(game, place), marker];
  game.world.markers[place] = markers;
  game.markers.set(place, markers);
  report(game, rule, { type: 'marker', marker, added: true }, NONE, [place]);
}

export function addMarker(game: Game, place: Place, marker: Exclude<SpaceMarker, 'chaos'>, rule: RuleId): void {
  if (!hasMarker(game, place, marker)) placeMarker(game, place, marker, rule);
}

export function* spreadChaos(game: Game, place: Place, rule: RuleId): Flow {
  const { world } = game;
  yield* threaten(game, {
    harm: { kind: 'chaos' },
    rule: 'end.lose',
    needs: () => Number(world.chaosPool === 0),
    warning: () =>
      `Chaos is about to spread to ${placeName(place)}. With no marker left in the pool, that loses the game.`,
    pass: 'Lose the game',
  });
  if (world.chaosPool === 0) {
    endGame(game, 'lost', 'end.lose', `Chaos spread to ${placeName(place)} with no marker left in the pool.`);
  }
  world.chaosPool--;
  placeMarker(game, place, 'chaos', rule);
}

/** Removes one, if there is one. */
export function removeMarker(game: Game, place: Place, marker: SpaceMarker, rule: RuleId): void {
  if (!removeOne(game.markers.get(place) ?? [], marker)) return;
  if (marker === 'chaos') game.world.chaosPool++;
  report(game, rule, { type: 'marker', marker, added: false }, NONE, [place]);
}
