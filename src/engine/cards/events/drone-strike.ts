import type { EventCard } from '../../core/definitions';
import { airStrike, zedSpaces } from '../effects/zeds';

const id = 'drone-strike';

export const droneStrikeEvent: EventCard = {
  id,
  title: 'Drone Strike',
  level: 4,
  act: 4,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 1,
  zeds: ['forest', 'tunnel', 'tunnel'],
  actions: 1,
  summary: 'Deal 1 to 3 Hits to a mob of your choice.',
  text: 'The players pick 1 above-ground space with Zeds on it (a Start space is allowed) and roll 1 die: 1-2 deals 1 Hit, 3-4 deals 2 Hits, 5-6 deals 3 Hits. The players share that total out among the Zeds there.',
  phase: 'action',
  atStart: (game) => airStrike(game, zedSpaces(game), 1, (die) => Math.ceil(die / 2), id),
};
