import type { EventCard } from '../../core/definitions';
import { civiliansRise } from '../effects/zeds';

const id = 'fallen-civilians-rise';

export const fallenCiviliansRiseEvent: EventCard = {
  id,
  title: 'Fallen Civilians Rise',
  level: 5,
  act: 1,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 1,
  zeds: ['suburbs', 'mountain', 'tunnel'],
  actions: 2,
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'Civilians who fall rise as Zeds.',
  text: 'From the start of the Zeds Phase to the end of the round, whenever an ordinary Civilians unit on a track goes to the Cemetery or, after its saving roll, to the Hospital, put 1 new Zed on the space it was lost from (if that space is full, on the next one outward with room). The new Zed attacks any Player unit on the space where it lands. Zeds placed this way do not move this round.',
  ...civiliansRise(id, { halted: true }),
};
