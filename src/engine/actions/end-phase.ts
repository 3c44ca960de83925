import { inward } from '../board/geography';
import { placeName } from '../board/map';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { isRefugees } from '../core/roles';
import { withRole } from '../core/units';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
import { endPhase } from '../round/sequence';
import { refusalOf } from './dispatch';

function refugeesWhoMustMove(game: Game): Unit | undefined {
  if (game.world.phase !== 'prfn') return undefined;
  return withRole(game, isRefugees).find((unit) => {
    const to = inward(unit.at);
    return to && !refusalOf(game, { type: 'move', unit: unit.id, to });
  });
}

const ONLY = ['end-phase'] as const;

export const endPhaseAction: ActionRule<'end-phase'> = {
  rule: 'round.sequence',
  candidates: (_, list) => list.add(ONLY, (type) => ({ type })),
  check(game) {
    const refugees = refugeesWhoMustMove(game);
    if (!refugees) return null;
    return refuse(
      'prfn.refugees',
      `Refugee Movements must be used: the Refugees at ${placeName(refugees.at)} can still move.`,
    );
  },
  perform: endPhase,
  idle: () => true,
};
