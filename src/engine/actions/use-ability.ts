import { fightersAwake } from '../combat/hits';
import type { Action, ActionOf } from '../core/action';
import type { Ability, ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { askAll, isHeard } from '../core/listeners';
import { must, NONE } from '../core/lists';
import { tell } from '../core/report';
import { nameOf, unitById } from '../core/units';
import { isUsed, markUsed } from '../core/uses';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { cannotAct, inActionPhase, notUp, withUnit } from './actors';
import { cannotUse } from './powers';

/** Those that the players set off. */
export function abilitiesOf(game: Game, unit: Unit): readonly Ability[] {
  const own = game.rules.powersOf.get(unit.is) ?? NONE;
  return isHeard(game, 'grantedAbilities') ? own.concat(...askAll(game, 'grantedAbilities', unit)) : own;
}

function read(game: Game, action: ActionOf<'use-ability'>) {
  const unit = unitById(game, action.unit);
  const ability = must(
    abilitiesOf(game, unit).find(({ id }) => id === action.ability),
    action.ability,
  );
  return { unit, ability, power: must(ability.power, action.ability) };
}

function isSpent(game: Game, unit: Unit, { id, kind, title }: Ability): Refusal | null {
  if (kind === 'once-per-game' && isUsed(game, 'game', `${unit.is}:${id}`)) {
    return refuse(unit.is, `${title} works once a game, and has been used.`);
  }
  const spent = kind === 'character-action' && unit.thisRound.includes(id);
  return spent ? refuse('action.pay', `${title} works once a round, and has been used.`) : null;
}

const worksInPrfn = ({ power }: Ability): boolean => power?.when !== undefined;

const useOf = ({ id }: Ability, unit: Unit): Action => ({ type: 'use-ability', unit: unit.id, ability: id });

export const useAbility: ActionRule<'use-ability'> = {
  rule: 'action.pay',
  candidates(game, list) {
    const anyAbility = list.forButtons || inActionPhase(game);
    for (const unit of fightersAwake(game)) {
      const abilities = abilitiesOf(game, unit);
      list.addFor(unit, anyAbility ? abilities : abilities.filter(worksInPrfn), useOf);
    }
  },
  check: (game, action) =>
    withUnit(game, action.unit, (unit) => {
      const ability = abilitiesOf(game, unit).find(({ id }) => id === action.ability);
      if (!ability?.power) return refuse('action.unknown', 'This unit has no such ability to use.');
      const unable = ability.power.when ? notUp(game, unit) : cannotAct(game, unit);
      return unable ?? isSpent(game, unit, ability) ?? cannotUse(game, ability.power, unit, unit.is);
    }),
  cost(game, action) {
    const { unit, power } = read(game, action);
    return { unit, ...power.cost };
  },
  *perform(game, action) {
    const { unit, ability, power } = read(game, action);
    if (ability.kind === 'once-per-game') markUsed(game, 'game', `${unit.is}:${ability.id}`);
    if (ability.kind === 'character-action') unit.thisRound.push(ability.id);
    tell(game, unit.is, `${ability.title}, by ${nameOf(game, unit)}.`, [unit]);
    yield* power.use(game, unit);
  },
  offer: (game, action) => ({ label: read(game, action).ability.title, icon: 'star-medal' }),
};
