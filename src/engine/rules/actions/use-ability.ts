import type { ActionOf } from '../../kernel/action';
import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { fightersAwake } from '../combat/hits';
import type { Ability } from '../definitions';
import { kindOf, nameOf, unitById } from '../units';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { cannotAct, notUp, withUnit } from './actors';
import { cannotUse } from './powers';

/** Those that the players set off. */
export const abilitiesOf = (game: Game, unit: Unit): Ability[] =>
  kindOf(game, unit)
    .abilities.filter(({ power }) => power)
    .concat(...askAll(game, 'grantedAbilities', unit));

function spend({ world: { thisGame } }: Game, unit: Unit, { id, kind }: Ability): void {
  if (kind === 'character-action') unit.thisRound.abilities = { ...unit.thisRound.abilities, [id]: true };
  if (kind !== 'once-per-game') return;
  thisGame.abilities = { ...thisGame.abilities, [unit.is]: { ...thisGame.abilities?.[unit.is], [id]: true } };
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
  if (kind === 'once-per-game' && game.world.thisGame.abilities?.[unit.is]?.[id]) {
    return refuse(unit.is, `${title} works once a game, and has been used.`);
  }
  const spent = kind === 'character-action' && unit.thisRound.abilities?.[id];
  return spent ? refuse('action.pay', `${title} works once a round, and has been used.`) : null;
}

export const useAbility: ActionRule<'use-ability'> = {
  rule: 'action.pay',
  fields: { unit: 'id', ability: 'id' },
  *candidates(game) {
    for (const unit of fightersAwake(game)) {
      for (const { id } of abilitiesOf(game, unit)) yield { type: 'use-ability', unit: unit.id, ability: id };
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
    spend(game, unit, ability);
    tell(game, unit.is, `${ability.title}, by ${nameOf(game, unit)}.`, [unit]);
    yield* power.use(game, unit);
  },
  offer: (game, action) => ({ label: read(game, action).ability.title, icon: 'star-medal' }),
};
