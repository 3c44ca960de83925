import type { EventCard } from '../../../rules/definitions';
import { markCivilians } from '../effects/rewards';

const id = 'civilians-armed';

export const civiliansArmedEvent: EventCard = {
  id,
  title: 'Civilians Armed',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 0, outbreak: false, eat: 1, zeds: ['forest', 'mountain'], actions: 2 },
  summary: 'One Civilians unit becomes Well Armed: it fights and shoots better.',
  text: 'As the Action Phase starts, pick 1 ordinary Civilians unit to be Well Armed: it has 1 shift in all Hand-to-hand and Gunfire until it goes to the Cemetery.',
  phase: 'action',
  atStart: (game) => markCivilians(game, 'well-armed', id),
};
