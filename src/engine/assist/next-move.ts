import { judgeGoals } from '../kernel/goals';
import type { GameState } from '../kernel/world';
import { trackOf } from '../rules/board/geography';
import type { Combat } from '../rules/combat/combat-report';
import { isInPlay, isZed } from '../rules/roles';
import { activate } from '../rules/round/advance';
import { BLANK_EVENT } from '../rules/round/current-event';
import { endRound } from '../rules/round/organization-phase';
import { comeToRest } from '../rules/round/sequence';
import type { Place, UnitId } from '../rules/words';
import { withoutSequels } from './alarms';
import { fateIn, rehearseAll, type Stakes, tally } from './stakes';

/** What a Zed would meet if its track activated with the table as it stands. The harms are the whole track's. */
export interface NextMove extends Stakes {
  /** The first space that it enters; null if it cannot move. */
  to: Place | null;
  combat: Combat | null;
}

export function nextMoveOf(state: GameState, id: UnitId): NextMove | null {
  const zed = state.world.units.find((unit) => unit.id === id && isZed(unit) && isInPlay(unit));
  const track = zed && trackOf(zed.at);
  if (!track || state.decision || state.world.ending) return null;
  const futures = rehearseAll(state, (table) =>
    table.run(function* (game) {
      // After the Action Phase, the Zeds move under a card that nobody has seen.
      if (game.world.phase === 'action') {
        endRound(game);
        game.world.event = BLANK_EVENT;
      }
      game.world.phase = 'zeds';
      yield* activate(game, track);
      yield* comeToRest(game);
      judgeGoals(game, { is: 'rest' });
    }),
  );
  const own = futures.flatMap(({ happenings }) => happenings.filter(({ units }) => units.includes(id)));
  const [to = null] = own.flatMap((it) => (it.type === 'move' && it.how === 'advance' ? it.path : []));
  const [combat = null] = own.flatMap((it) => (it.type === 'combat' ? it.combat : []));
  return { to, combat, fate: fateIn(futures, id), harms: withoutSequels(tally(futures)) };
}
