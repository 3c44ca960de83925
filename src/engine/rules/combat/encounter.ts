import { settle, uninterrupted } from '../../kernel/consequences';
import { announce } from '../../kernel/dispatch';
import type { Flow, Game, Moments } from '../../kernel/game';
import { judgeGoals } from '../../kernel/goals';
import type { RuleId } from '../../kernel/refusal';
import { outward } from '../board/geography';
import { isLooters } from '../roles';
import { fightersAt, stillAt, unitsAt } from '../units';
import { exchangeBlows, reportFight } from './blows';
import { pickFighter } from './fight';
import { retreat, type Way } from './retreat';
import { type Arrival, type Encounter, type Fight, NO_FIGHT } from './sides';

/** Defenders give way inward; attackers go back the way they came. */
export const wayBack = ({ attacking, from, space }: Pick<Fight, 'attacking' | 'from' | 'space'>): Way =>
  attacking && from !== null && from === outward(space) ? 'outward' : 'inward';

export function* fightersFallBack(game: Game, fight: Fight, rule: RuleId): Flow {
  const moment: Moments['fallingBack'] = { units: fightersAt(game, fight.space), fighter: fight.fighter };
  yield* announce(game, 'fallingBack', moment);
  yield* retreat(game, stillAt(moment.units, fight.space), wayBack(fight), rule);
}

export const foesFallBack = (game: Game, { foes, space, from }: Fight, rule: RuleId): Flow =>
  retreat(game, stillAt(foes, space), 'outward', rule, space === 'center' ? from : null);

function loserRetreats(game: Game, fight: Fight, foesLose: boolean): Flow {
  const rule = 'fight.retreat';
  if (foesLose) return foesFallBack(game, fight, rule);
  if (isLooters(fight.fighter)) return retreat(game, unitsAt(game, fight.space).filter(isLooters), 'outward', rule);
  if (fight.space === 'center') judgeGoals(game, { is: 'breach', from: fight.from, defended: true });
  return fightersFallBack(game, fight, rule);
}

function* fightItOut(game: Game, encounter: Encounter): Flow<Arrival> {
  const { space, attacking } = encounter;
  if (!attacking) for (const unit of encounter.friends) unit.defiant = false;
  yield* announce(game, 'encounter', encounter);
  while (stillAt(encounter.foes, space).length > 0) {
    const fight = yield* pickFighter(game, encounter);
    if (!fight) break;
    reportFight(game, fight);
    yield* announce(game, 'engaged', fight);
    if (fight.avoided === 'together') break;
    if (fight.avoided) {
      // Whoever is left must face the foes in its place.
      encounter.friends = encounter.friends.filter((unit) => unit !== fight.fighter);
      continue;
    }
    const result = yield* exchangeBlows(game, fight);
    if (!result) return { fought: true, won: attacking };
    if (!fight.standoff) yield* loserRetreats(game, fight, result.foesLose);
    yield* announce(game, 'fightOver', { fight, result });
    return { fought: true, won: result.foesLose === attacking };
  }
  return NO_FIGHT;
}

/** Hand-to-hand on one space, to the end of its retreats. */
export function* resolveEncounter(game: Game, encounter: Encounter): Flow<Arrival> {
  if (encounter.friends.length === 0 || encounter.foes.length === 0) return NO_FIGHT;
  const arrival = yield* uninterrupted(game, () => fightItOut(game, encounter));
  yield* settle(game);
  return arrival;
}
