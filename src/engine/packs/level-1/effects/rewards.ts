import type { Question } from '../../../kernel/choose';
import type { Flow, Game } from '../../../kernel/game';
import type { RuleId } from '../../../kernel/refusal';
import { tell } from '../../../kernel/report';
import { placeName } from '../../../rules/board/map';
import { chaosSpaces, removeMarker } from '../../../rules/board/markers';
import { isHurt } from '../../../rules/combat/healing';
import type { Cost, EventEffect, Power } from '../../../rules/definitions';
import { chooseSpace, chooseUnit } from '../../../rules/questions';
import { gain, lowerInfection, STOCKS } from '../../../rules/resources';
import { isCivilians, isOrdinaryCivilians } from '../../../rules/roles';
import { available, centerOrStart, randomNewcomer } from '../../../rules/round/reinforcements';
import { hasPlayerUnit, inPlay } from '../../../rules/units';
import type { Place, Stock } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { markUnit, UNIT_MARKERS } from '../unit-markers';

/** Pays out if a Player unit is on a space when the Action Phase ends. */
export const rewardAt = (id: string, space: Place, reward: (game: Game) => Flow): EventEffect => ({
  phase: 'action',
  hooks: { boon: () => ({ at: space, actions: 2.5 }) },
  *atEnd(game) {
    if (hasPlayerUnit(game, space)) yield* reward(game);
    else tell(game, id, `Nobody is at ${placeName(space)} to collect.`, [], [space]);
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
