import type { EventCard } from '../../core/definitions';
import { upgradeZed } from '../effects/zeds';

const id = 'fast-zeds';

export const fastZedsEvent: EventCard = {
  id,
  title: 'Fast Zeds',
  level: 2,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['forest', 'forest'],
  actions: 2,
  pressure: { kinds: ['place'], at: 'after' },
  summary: 'A new Zed. The strongest becomes Fast.',
  text: 'Put 1 new Zed on the forest Start space. Then put the Fast marker on the ordinary Zed with the highest current Strength anywhere on the map (the new one counts; players break ties). It keeps the marker until it is killed. Each time its track activates, the marked Zed moves twice and fights as usual after each move. It makes the second move alone, once the other Zeds on the track have moved.',
  ruling: 'Whether the second move also happens under a BRAINS! card is not stated. Chosen: it does not.',
  phase: 'zeds',
  atStart: upgradeZed(id, 'forest', 'fast'),
};
