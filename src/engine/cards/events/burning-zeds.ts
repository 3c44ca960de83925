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
  text: "In this Zeds Phase, a Zed or mob that moves into or out of a space already holding Chaos gets 2 shifts in the Zeds' favour on its Hand-to-hand attacks. After that move and any fight it causes, each Zed that made it takes 1 Hit (only 1, even if both spaces hold Chaos). Chaos placed by the move itself does not count.",
  ruling: 'The shifts are only called adverse, without saying to whom. Chosen: adverse to the players.',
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
