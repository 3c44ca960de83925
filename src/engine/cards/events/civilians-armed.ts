import type { EventCard } from '../../core/definitions';
import { markCivilians } from '../effects/rewards';

const id = 'civilians-armed';

export const civiliansArmedEvent: EventCard = {
  id,
  title: 'Civilians Armed',
  level: 1,
  act: 1,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: false,
  eat: 1,
  zeds: ['forest', 'mountain'],
  actions: 2,
  summary: 'One Civilians unit becomes Well Armed.',
  text: 'The players put the Well Armed marker on 1 ordinary Civilians unit in play. That unit gets 1 shift in every Hand-to-hand fight, attacking or defending, and on all its Gunfire. It keeps the marker until it goes to the Cemetery.',
  phase: 'action',
  atStart: (game) => markCivilians(game, 'well-armed', id),
};
