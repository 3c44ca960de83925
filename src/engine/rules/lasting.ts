import type { Game } from '../kernel/game';
import type { LastingEffect } from './world';

export const isLasting = (game: Game, id: string): boolean => game.world.lasting.some((effect) => effect.id === id);

export function endLasting({ world }: Game, id: string): void {
  world.lasting = world.lasting.filter((effect) => effect.id !== id);
}

export function startLasting(game: Game, effect: LastingEffect): void {
  if (!isLasting(game, effect.id)) game.world.lasting.push(effect);
}
