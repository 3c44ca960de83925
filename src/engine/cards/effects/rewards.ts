import { placeName } from '../../board/map';
import { chaosSpaces, removeMarker } from '../../board/markers';
import { isHurt } from '../../combat/healing';
import type { Question } from '../../core/choose';
import { chooseSpace, chooseUnit } from '../../core/choose';
import type { Cost, EventEffect, Power } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import { NONE } from '../../core/lists';
import { tell } from '../../core/report';
import { gain, lowerInfection, STOCKS } from '../../core/resources';
import { isCivilians, isOrdinaryCivilians } from '../../core/roles';
import { hasPlayerUnit, inPlay } from '../../core/units';
import type { Place, RuleId, Stock } from '../../core/words';
import type { Unit } from '../../core/world';
import { available, centerOrStart, randomNewcomer } from '../../round/reinforcements';
import { markUnit, UNIT_MARKERS } from '../../units/unit-markers';

/** Pays out if a Player unit is on a space when the Action Phase ends. */
export const rewardAt = (id: string, space: Place, reward: (game: Game) => Flow): EventEffect => ({
  phase: 'action',
  *atEnd(game) {
    if (hasPlayerUnit(game, space)) yield* reward(game);
    else tell(game, id, `Nobody is at ${placeName(space)} to collect.`, NONE, [space]);
  },
});

export const gaining = (id: string, stocks: Partial<Record<Stock, number>>) =>
  function* (game: Game): Flow {
    for (const stock of STOCKS) gain(game, stock, stocks[stock] ?? 0, id);
  };

export const newHero = (id: string) => (game: Game) => randomNewcomer(game, 'hero', centerOrStart(game), id);

export const noHeroLeft = (game: Game): string | false =>
  available(game, 'hero').length === 0 && 'No Hero is left to arrive.';

export function* markCivilians(game: Game, marker: string, rule: RuleId): Flow {
  const prompt = `Which Civilians get the ${UNIT_MARKERS.get(marker)?.title} marker?`;
  const unit = yield* chooseUnit(game, { rule, prompt }, inPlay(game, isOrdinaryCivilians));
  if (unit) markUnit(game, unit, marker, rule);
}

/** Removes a Chaos marker of the players' choice, and says whether it did. */
export function* clearChaos(
  game: Game,
  question: Pick<Question, 'rule' | 'pass'>,
  where: (space: Place) => boolean = () => true,
): Flow<boolean> {
  const prompt = 'Which Chaos marker goes?';
  const space = yield* chooseSpace(game, { ...question, prompt }, () => chaosSpaces(game).filter(where));
  if (space) removeMarker(game, space, 'chaos', question.rule);
  return space !== undefined;
}

export const hurtCivilians = (game: Game): Unit[] => inPlay(game, (unit) => isCivilians(unit) && isHurt(unit));

export const lowersInfection = (id: string, amount: number, cost?: Cost): Power => ({
  when: 'any-time',
  cost,
  check: (game) => game.world.infection === 0 && 'Infection is already 0.',
  *use(game) {
    lowerInfection(game, amount, id);
  },
});
