import { createWatched } from '../api/play/game-state';
import { gameOn } from '../api/rule-set';
import { clone, freeze } from '../kernel/json';
import type { GameState } from '../kernel/world';
import { isHero } from '../rules/roles';
import { disguise } from './disguise';

/**
 * The same table with everything hidden dealt again from `seed`, so that a copy tells nothing about its original. An
 * open question came from the old dice, so this is then the table before the action that asked it.
 */
export function dealtAfresh({ world, resolving }: GameState, seed: number): GameState {
  if (resolving?.action === null) {
    const heroes = world.units.filter((unit) => isHero(unit) || unit.role === 'heroic').map(({ is }) => is);
    return createWatched({ ...world.setup, heroes, seed }).state;
  }
  const game = gameOn(clone(resolving?.from ?? world));
  const { events } = game.world;
  disguise(game, seed, events.length);
  // A scenario's plain cards are its author's, and come from no deck.
  game.world.events = events.map((card, index) => (typeof card === 'string' && game.world.events[index]) || card);
  return freeze({ world: game.world });
}
