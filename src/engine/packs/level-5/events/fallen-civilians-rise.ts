import type { EventCard } from '../../../rules/definitions';
import { civiliansRise } from '../../level-1/effects/zeds';

const id = 'fallen-civilians-rise';

export const fallenCiviliansRiseEvent: EventCard = {
  id,
  title: 'Fallen Civilians Rise',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['suburbs', 'mountain', 'tunnel'], actions: 2 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Civilians who fall rise as Zeds.',
  text: 'From the Zeds Phase until the round ends, ordinary Civilians who fall on a track, to the Cemetery or into a coma, leave a new Zed on their space (or the next outward with room), which attacks any fighter there. These Zeds do not move this round.',
  ...civiliansRise(id, { halted: true }),
};
