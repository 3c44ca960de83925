import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import { discard, revive } from '../combat/death';
import { isOrdinaryCivilians } from '../roles';
import { fullSideHits, unitById, unitsAt } from '../units';
import type { UnitId } from '../words';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { wrongPhase } from './actors';

const rule = 'action.equip';

/** Only plain Refugees take up arms. */
const volunteer = (game: Game): Unit | undefined => unitsAt(game, 'camp').find((unit) => unit.is === 'refugees');
const fallenCivilians = (game: Game): Unit[] => unitsAt(game, 'cemetery').filter(isOrdinaryCivilians);

function cannotEquip(game: Game, id: UnitId): Refusal | null {
  if (!fallenCivilians(game).some((unit) => unit.id === id)) {
    return refuse(rule, 'Only ordinary Civilians in the Cemetery can be replaced.');
  }
  if (game.world.thisRound.equipped) return refuse(rule, 'Refugees are equipped only once a round.');
  return volunteer(game) ? null : refuse(rule, 'This takes a Refugees unit in the Refugee Camp.');
}

export const equip: ActionRule<'equip'> = {
  rule,
  needs: 'refugees',
  fields: { unit: 'id' },
  candidates: (game) => fallenCivilians(game).map((unit) => ({ type: 'equip', unit: unit.id })),
  check: (game, action) => wrongPhase(game) ?? cannotEquip(game, action.unit),
  *perform(game, action) {
    const civilians = unitById(game, action.unit);
    game.world.thisRound.equipped = true;
    discard(game, must(volunteer(game), 'Refugees in the Camp'), rule);
    revive(game, civilians, fullSideHits(game, civilians), rule);
  },
  offer: () => ({ label: 'Equip Refugees', icon: 'rally-the-troops' }),
};
