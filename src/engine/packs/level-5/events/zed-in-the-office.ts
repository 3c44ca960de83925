import type { EventCard } from '../../../rules/definitions';
import { isSuperZed } from '../../../rules/roles';
import { spawnZed } from '../../../rules/round/spawn';
import { inPlay } from '../../../rules/units';

const id = 'zed-in-the-office';

export const zedInTheOfficeEvent: EventCard = {
  id,
  title: 'Zed In The Office',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['suburbs', 'forest', 'tunnel'], actions: 2 },
  summary: "A Zed, or a Super-Zed, appears in Dr. Marteuse's Office.",
  text: "As the Zeds Phase starts, a Super-Zed comes to Dr. Marteuse's Office (tunnel #4), or an ordinary Zed if a Super-Zed is already on the map. If the Office is full it takes the next space outward with room. It attacks any fighter there.",
  phase: 'zeds',
  *atStart(game) {
    yield* spawnZed(game, 'tunnel-4', id, inPlay(game, isSuperZed).length > 0 ? 'zed' : 'super-zed');
  },
};
