import type { EventCard } from '../../../rules/definitions';
import { airStrike, zedSpaces } from '../../level-1/effects/zeds';

const id = 'drone-strike';

export const droneStrikeEvent: EventCard = {
  id,
  title: 'Drone Strike',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 1, zeds: ['forest', 'tunnel', 'tunnel'], actions: 1 },
  summary: 'A drone deals 1 to 3 Hits to Zeds of your choice.',
  text: 'As the Action Phase starts, pick Zeds above ground, even on a Start space, and roll 1 die: 1-2 is 1 Hit, 3-4 is 2 and 5-6 is 3. Share the Hits out within the mob.',
  phase: 'action',
  atStart: (game) => airStrike(game, zedSpaces(game), 1, (die) => Math.ceil(die / 2), id),
};
