import { inward } from '../../board/geography';
import { hasChaos } from '../../board/markers';
import { hit } from '../../combat/hits';
import type { EventCard } from '../../core/definitions';
import { removeOne } from '../../core/lists';
import type { Unit } from '../../core/world';

const id = 'burning-zeds';

const isBurning = (zed: Unit): boolean => zed.thisRound.includes(id);

export const burningZedsEvent: EventCard = {
  id,
  title: 'Burning Zeds',
  level: 3,
  act: 2,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: false,
  eat: 0,
  zeds: ['mountain', 'suburbs'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'Zeds that cross Chaos get 2 shifts, then take a Hit.',
  text: 'In this Zeds Phase, Zeds that move out of or into a space that already has Chaos attack with 2 shifts. After the move and its fight, each of them takes 1 Hit, even if both spaces have Chaos.',
  ruling: 'The source does not say whom the shifts favour. Here it is the Zeds.',
  phase: 'zeds',
  hooks: {
    *zedsLeft(game, { units, from, to, retreating }) {
      if (retreating || to !== inward(from) || !(hasChaos(game, from) || hasChaos(game, to))) return;
      for (const zed of units) zed.thisRound.push(id);
    },
    fightShift: (_, { foes, attacking }) => !attacking && foes.some(isBurning) && -2,
    *zedsAdvanced(game, { units }) {
      for (const zed of units) if (removeOne(zed.thisRound, id)) yield* hit(game, zed, 1, id);
    },
  },
};
