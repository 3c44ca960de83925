import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { clone } from '../../kernel/json';
import type { RuleId } from '../../kernel/refusal';
import { disclose } from '../../kernel/report';
import type { GameEvent } from '../../rules/happenings';
import { dramaOf } from '../text/drama';
import { narrate } from '../text/narrate';

/** The top cards that an ability shows. One can come into sight by any means, such as a Heal that ends a coma. */
const cardsInSight = (game: Game): string[] => askAll(game, 'foreseen', null).map(({ id }) => id);

/** Turns what the rules report into events, and hands each over while the world still shows it. */
export function narrator(game: Game, onEvent: (event: GameEvent) => void) {
  let { rng } = game.world;
  let inSight = cardsInSight(game);
  const witness: Game['witness'] = (happening) => {
    const drew = game.world.rng !== rng;
    rng = game.world.rng;
    const before = inSight;
    inSight = cardsInSight(game);
    const reveals =
      drew ||
      inSight.some((card) => !before.includes(card)) ||
      happening.type === 'roll' ||
      happening.type === 'card' ||
      (happening.type === 'effect' && !!happening.secret);
    const { round, phase } = game.world;
    const drama = dramaOf(game, happening);
    onEvent({ round, phase, ...narrate(game, happening), reveals, ...(drama && { drama }), ...clone(happening) });
  };
  /** A question can name what was just drawn, before any event has. */
  const reportDraw = (rule: RuleId) => {
    if (game.world.rng !== rng) disclose(game, rule, 'A draw is made at random.');
  };
  return { witness, reportDraw };
}
