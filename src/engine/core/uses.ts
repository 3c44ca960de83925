import type { Game } from './game';
import { introduce } from './listeners';
import type { LastingEffect, Span } from './world';

export const timesUsed = (game: Game, span: Span, tag: string): number =>
  game.world.used[span].filter((used) => used === tag).length;

export const isUsed = (game: Game, span: Span, tag: string): boolean => game.world.used[span].includes(tag);

export function markUsed(game: Game, span: Span, tag: string): void {
  game.world.used[span].push(tag);
}

export function isLasting(game: Game, id: string): boolean {
  for (const effect of game.world.lasting) if (effect.id === id) return true;
  return false;
}

export function endLasting({ world }: Game, id: string): void {
  world.lasting = world.lasting.filter((effect) => effect.id !== id);
}

export function startLasting(game: Game, effect: LastingEffect): void {
  if (!isLasting(game, effect.id)) game.world.lasting.push(effect);
  introduce(game, effect.id);
}
