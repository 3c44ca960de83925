import { scatter } from '../../combat/retreat';
import type { EventCard } from '../../core/definitions';
import { blast } from '../effects/attacks';

const id = 'mine-blast';

export const mineBlastEvent: EventCard = {
  id,
  title: 'Mine Blast',
  level: 1,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: false,
  eat: 0,
  zeds: ['mountain', 'suburbs', 'highway'],
  actions: 2,
  summary: 'The Mine blows up, and is closed this round.',
  text: 'Every unit at Lucky Strike Mine (mountain #4), of either side, takes 1 Hit and then retreats: Player units toward Town Center, Zeds toward the Start space. Put the No Entry marker there; nothing may enter that space for the rest of the round.',
  ruling: 'Whether Refugees and Looters are hit is not spelled out. Chosen: every unit is.',
  phase: 'zeds',
  *atStart(game) {
    yield* blast(game, 'mountain-4', 1, id);
    yield* scatter(game, 'mountain-4', id);
  },
};
