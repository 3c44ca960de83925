import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { refuse } from '../../kernel/refusal';
import { inward } from '../board/geography';
import { placeName } from '../board/map';
import { isRefugees } from '../roles';
import { endPhase, PHASE_NAMES } from '../round/sequence';
import { inPlay } from '../units';
import type { Unit } from '../world';
import type { ActionRule } from './action-rule';
import { inActionPhase } from './actors';
import { refusalOf } from './perform';

function refugeesWhoMustMove(game: Game): Unit | undefined {
  if (game.world.phase !== 'prfn') return undefined;
  return inPlay(game, isRefugees).find((unit) => {
    const to = inward(unit.at);
    return to && !refusalOf(game, { type: 'move', unit: unit.id, to });
  });
}

export const endPhaseAction: ActionRule<'end-phase'> = {
  rule: 'round.sequence',
  fields: {},
  candidates: () => [{ type: 'end-phase' }],
  check(game) {
    const refugees = refugeesWhoMustMove(game);
    if (!refugees) return null;
    return refuse(
      'prfn.refugees',
      `Refugee Movements must be used: the Refugees at ${placeName(refugees.at)} can still move.`,
    );
  },
  perform: endPhase,
  preview: (game) => ({
    title: `End the ${PHASE_NAMES[game.world.phase]} Phase`,
    warnings: inActionPhase(game) ? askAll(game, 'leftInDanger', null).flat() : [],
  }),
  idle: () => true,
};
