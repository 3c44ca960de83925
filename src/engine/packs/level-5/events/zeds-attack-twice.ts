import { exchangeBlows, reportFight } from '../../../rules/combat/blows';
import { pickFighter } from '../../../rules/combat/fight';
import type { EventCard } from '../../../rules/definitions';
import { isFighter, isZed } from '../../../rules/roles';
import { fightersAt, stillAt } from '../../../rules/units';

declare module '../../../rules/combat/sides' {
  interface FightNotes {
    isSecond?: boolean;
  }
}

const id = 'zeds-attack-twice';

export const zedsAttackTwiceEvent: EventCard = {
  id,
  title: 'Zeds Attack Twice',
  act: 3,
  kind: 'normal',
  numbers: {
    refugeeMoves: 0,
    outbreak: true,
    eat: 'die',
    zeds: ['highway', 'suburbs', 'tunnel', 'tunnel'],
    actions: 2,
  },
  summary: 'Attacking Zeds fight twice before anyone retreats.',
  text: 'In this Zeds Phase, nobody retreats after Zeds first attack your fighters, though Hits and Infection count. If both sides still stand there, the Zeds attack again at once. No ability avoids that second fight, and its loser retreats.',
  ruling: "This might hold only for the phase's first attack. Here it holds for each.",
  phase: 'zeds',
  hooks: {
    *blowsDealt(game, { fight, result }) {
      if (fight.attacking || !isFighter(fight.fighter) || !fight.foes.some(isZed) || fight.notes.isSecond) return;
      const foes = stillAt(fight.foes, fight.space);
      const second =
        foes.length > 0
          ? yield* pickFighter(game, { ...fight, foes, friends: fightersAt(game, fight.space) })
          : undefined;
      fight.standoff = !second;
      if (!second) return;
      second.notes.isSecond = true;
      reportFight(game, second);
      result.foesLose = (yield* exchangeBlows(game, second))?.foesLose ?? true;
      fight.fighter = second.fighter;
    },
  },
};
