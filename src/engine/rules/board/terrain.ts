import type { Game } from '../../kernel/game';
import type { Shift } from '../combat/combat-report';
import type { Place } from '../words';
import { isNamed, isTown, isVillage } from './geography';
import { hasMarker } from './markers';

/** The best Terrain shift of a space, if it has one. */
export function terrainOf(game: Game, place: Place): Shift | null {
  const terrain = (name: string, by: number): Shift => ({ rule: 'board.terrain', name, by });
  if (hasMarker(game, place, 'stronghold')) return terrain('Stronghold', 3);
  if (hasMarker(game, place, 'barricade')) return terrain('Barricade', 2);
  if (isTown(place)) return terrain('Town space', 2);
  if (isVillage(place)) return terrain('Village', 1);
  return isNamed(game, place) ? terrain('Named space', 1) : null;
}
