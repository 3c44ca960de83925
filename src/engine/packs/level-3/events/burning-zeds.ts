import { inward } from '../../../rules/board/geography';
import { hasChaos } from '../../../rules/board/markers';
import { hit } from '../../../rules/combat/hits';
import type { EventCard } from '../../../rules/definitions';
import type { Unit } from '../../../rules/world';

declare module '../../../rules/world' {
  interface UnitRoundNotes {
    burning?: boolean;
  }
}

const id = 'burning-zeds';

const isBurning = (zed: Unit): boolean => !!zed.thisRound.burning;

export const burningZedsEvent: EventCard = {
  id,
  title: 'Burning Zeds',
  act: 2,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['mountain', 'suburbs'], actions: 2 },
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'Zeds that enter or leave Chaos attack much harder, then take 1 Hit.',
  text: 'In this Zeds Phase, Zeds that move out of or into a space that already has Chaos attack with 2 shifts. After the move and its fight, each of them takes 1 Hit, even if both spaces have Chaos.',
  ruling: 'The source does not say whom the shifts favour. Here it is the Zeds.',
  phase: 'zeds',
  hooks: {
    *zedsLeft(game, { units, from, to, retreating }) {
      if (retreating || to !== inward(from) || !(hasChaos(game, from) || hasChaos(game, to))) return;
      for (const zed of units) zed.thisRound.burning = true;
    },
    fightShift: (_, { foes, attacking }) => !attacking && foes.some(isBurning) && -2,
    *zedsAdvanced(game, { units }) {
      for (const zed of units.filter(isBurning)) {
        delete zed.thisRound.burning;
        yield* hit(game, zed, 1, id);
      }
    },
  },
};
