import { discard, revive } from '../combat/death';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { must } from '../core/lists';
import { isOrdinaryCivilians } from '../core/roles';
import { fullSideHits, unitById, unitsAt } from '../core/units';
import { isUsed, markUsed } from '../core/uses';
import type { Refusal, UnitId } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { inActionPhase, wrongPhase } from './actors';

const rule = 'action.equip';

/** Only plain Refugees take up arms. */
const volunteer = (game: Game): Unit | undefined => unitsAt(game, 'camp').find((unit) => unit.is === 'refugees');
const fallenCivilians = (game: Game): Unit[] => unitsAt(game, 'cemetery').filter(isOrdinaryCivilians);

function cannotEquip(game: Game, id: UnitId): Refusal | null {
  if (!fallenCivilians(game).some((unit) => unit.id === id)) {
    return refuse(rule, 'Only ordinary Civilians in the Cemetery can be replaced.');
  }
  if (isUsed(game, 'round', rule)) return refuse(rule, 'Refugees are equipped only once a round.');
  return volunteer(game) ? null : refuse(rule, 'This takes a Refugees unit in the Refugee Camp.');
}

export const equip: ActionRule<'equip'> = {
  rule,
  candidates(game, list) {
    if (!list.forButtons && !(inActionPhase(game) && volunteer(game))) return;
    list.add(fallenCivilians(game), (unit) => ({ type: 'equip', unit: unit.id }));
  },
  check: (game, action) => wrongPhase(game) ?? cannotEquip(game, action.unit),
  *perform(game, action) {
    const civilians = unitById(game, action.unit);
    markUsed(game, 'round', rule);
    discard(game, must(volunteer(game), 'Refugees in the Camp'), rule);
    revive(game, civilians, fullSideHits(game, civilians), rule);
  },
  offer: () => ({ label: 'Equip Refugees', icon: 'rally-the-troops' }),
};
