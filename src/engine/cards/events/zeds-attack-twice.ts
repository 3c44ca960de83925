import { exchangeBlows, reportFight } from '../../combat/blows';
import { pickFighter } from '../../combat/fight';
import type { EventCard } from '../../core/definitions';
import { isFighter, isZed } from '../../core/roles';
import { fightersAt, stillAt } from '../../core/units';

const id = 'zeds-attack-twice';

export const zedsAttackTwiceEvent: EventCard = {
  id,
  title: 'Zeds Attack Twice',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['highway', 'suburbs', 'tunnel', 'tunnel'],
  actions: 2,
  summary: 'Attacking Zeds fight twice before anyone retreats.',
  text: 'In this Zeds Phase, when a Zed or mob attacks Player units, apply the Hits and Infection of that fight but let neither side retreat. If both sides still have a unit on the space, the Zeds at once attack a second time, and no ability may be used to avoid it. The second fight is resolved in full, retreat included.',
  ruling:
    'This could apply only to the very first attack of the phase. Chosen: it applies to each attacking Zed or mob.',
  phase: 'zeds',
  hooks: {
    *blowsDealt(game, { fight, result }) {
      if (fight.attacking || !isFighter(fight.fighter) || !fight.foes.some(isZed) || fight.notes.includes(id)) return;
      const foes = stillAt(fight.foes, fight.space);
      const second =
        foes.length > 0
          ? yield* pickFighter(game, { ...fight, foes, friends: fightersAt(game, fight.space) })
          : undefined;
      fight.standoff = !second;
      if (!second) return;
      second.notes.push(id);
      reportFight(game, second);
      result.foesLose = (yield* exchangeBlows(game, second))?.foesLose ?? true;
      fight.fighter = second.fighter;
    },
  },
};
