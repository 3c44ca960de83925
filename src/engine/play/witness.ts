import { clone } from '../core/clone';
import type { Game } from '../core/game';
import type { GameEvent } from '../core/happenings';
import { narrate } from '../text/narrate';

/** Turns what the rules report into events, and hands each over while the world still shows it. */
export function narrator(game: Game, onEvent: (event: GameEvent) => void): Game['witness'] {
  let { rng } = game.world;
  return (happening) => {
    const drew = game.world.rng !== rng;
    rng = game.world.rng;
    const reveals =
      drew ||
      happening.type === 'roll' ||
      happening.type === 'card' ||
      (happening.type === 'effect' && !!happening.secret);
    onEvent({ text: narrate(game, happening), reveals, ...clone(happening) });
  };
}
