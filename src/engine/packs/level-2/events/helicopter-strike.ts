import { isNumbered } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { airStrike, zedSpaces } from '../../level-1/effects/zeds';

const id = 'helicopter-strike';

export const helicopterStrikeEvent: EventCard = {
  id,
  title: 'Helicopter Strike',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 0, zeds: ['suburbs', 'highway'], actions: 3 },
  pressure: { kinds: ['place'], at: 'before' },
  summary: 'A helicopter deals 1 to 3 Hits to Zeds of your choice.',
  text: 'As the Action Phase starts, pick Zeds above ground and off a Start space, and roll 2 dice: 2-5 is 1 Hit, 6-9 is 2 and 10-12 is 3. Share the Hits out within the mob.',
  phase: 'action',
  atStart: (game) => airStrike(game, zedSpaces(game).filter(isNumbered), 2, (sum) => Math.floor((sum + 2) / 4), id),
};
