import { chooseId, type Question } from '../../../kernel/choose';
import { announce } from '../../../kernel/dispatch';
import type { Flow, Game } from '../../../kernel/game';
import type { Hooks } from '../../../kernel/listener';
import { must } from '../../../kernel/lists';
import { cannotMove, costToMove } from '../../../rules/actions/move';
import { mapSpaces, roomsOf } from '../../../rules/board/geography';
import { reportFight } from '../../../rules/combat/blows';
import { describeFight } from '../../../rules/combat/fight';
import type { Fight } from '../../../rules/combat/sides';
import { cannotPay, pay } from '../../../rules/cost';
import type { Power } from '../../../rules/definitions';
import { chooseSpace, chooseUnit, type Routine } from '../../../rules/questions';
import { isFighter, isHero } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { keepCard, playKeepCard, storyById } from '../../../rules/round/story';
import type { Peril } from '../../../rules/threat';
import { hasTrait, inPlay, nameOf, stillAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import type { Unit } from '../../../rules/world';

/** Offers a Keep card at its moment, and plays it if the players agree. */
export function* offerCard(
  game: Game,
  id: string,
  question: Pick<Question, 'prompt' | 'explained' | 'space' | 'combat' | 'dice'>,
  effect: () => Flow,
): Flow {
  const routine: Routine = { group: 'keep-cards', usual: 'pass' };
  const played = yield* chooseId(game, 'story', { rule: id, pass: 'Not now', routine, ...question }, [id]);
  if (played) yield* playKeepCard(game, id, effect);
}

/** Has a card that may be played at any time offered just before a harm of this kind, which it lessens `by` so much. */
export const against = (card: string, kind: Peril['kind'], by: number): Hooks => ({
  remedy: (_, peril) => peril.kind === kind && { action: { type: 'play-card', card }, by },
});

type FightEffect = (game: Game, fight: Fight) => Flow;

function* alterFight(game: Game, fight: Fight, effect: FightEffect): Flow {
  yield* effect(game, fight);
  if (stillAt(fight.foes, fight.space).length > 0) reportFight(game, fight);
}

/** A Keep card that is offered before a fighter's Hand-to-hand roll. */
export const beforeFight = (id: string, fits: (fight: Fight) => boolean, effect: FightEffect): Hooks => ({
  *beforeFightRoll(game, fight) {
    if (!isFighter(fight.fighter) || !fits(fight) || stillAt(fight.foes, fight.space).length === 0) return;
    const combat = describeFight(game, fight);
    const { title, summary } = storyById(game, id);
    const question = {
      prompt: `Play ${title}? ${summary}`,
      explained: true,
      space: fight.space,
      combat,
    };
    yield* offerCard(game, id, question, () => alterFight(game, fight, effect));
  },
});

export const shifting = (id: string, by: number) =>
  function* (game: Game, fight: Fight): Flow {
    fight.shifts.push({ rule: id, name: storyById(game, id).title, by });
  };

export function* rollToKeep(game: Game, id: string, needs: number): Flow {
  const spec = { rule: id, purpose: storyById(game, id).title, needs, success: 'Keep the card', failure: 'Discard it' };
  if (yield* rollFor(game, spec)) keepCard(game, id);
}

/** A Keep card that stands in for a Hero's Move Action, which is still paid. */
export function heroTrip(
  id: string,
  trip: {
    canGo(game: Game, hero: Unit, to: Place): boolean;
    go(game: Game, hero: Unit, to: Place): Flow<unknown>;
  },
): Power {
  const places = (game: Game) => [...mapSpaces(game), ...roomsOf(game)];
  const isOpenTo = (game: Game, hero: Unit) => (to: Place) =>
    trip.canGo(game, hero, to) && !cannotPay(game, costToMove(game, hero, to), id);
  const heroes = (game: Game) =>
    inPlay(
      game,
      (unit) =>
        isHero(unit) &&
        !hasTrait(game, unit, 'vehicle') &&
        !cannotMove(game, unit) &&
        places(game).some(isOpenTo(game, unit)),
    );
  return {
    check: (game) => heroes(game).length === 0 && 'This takes a Hero who can make the trip, and 1 Action for the move.',
    *use(game) {
      const hero = must(yield* chooseUnit(game, { rule: id, prompt: 'Which Hero goes?' }, heroes(game)), 'a Hero');
      const open = () => places(game).filter(isOpenTo(game, hero));
      const to = yield* chooseSpace(
        game,
        { rule: id, prompt: `Where does ${nameOf(game, hero)} go?`, unit: hero.id },
        open,
      );
      if (!to) return;
      pay(game, costToMove(game, hero, to), id);
      yield* trip.go(game, hero, to);
      yield* announce(game, 'moved', hero);
    },
  };
}
