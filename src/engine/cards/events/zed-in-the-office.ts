import type { EventCard } from '../../core/definitions';
import { isSuperZed } from '../../core/roles';
import { inPlay } from '../../core/units';
import { spawnZed } from '../../round/spawn';

const id = 'zed-in-the-office';

export const zedInTheOfficeEvent: EventCard = {
  id,
  title: 'Zed In The Office',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'forest', 'tunnel'],
  actions: 2,
  summary: "A Zed, or a Super-Zed, appears in Dr. Marteuse's Office.",
  text: "If no Super-Zed is on the map, put 1 new Super-Zed on Dr. Marteuse's Office (tunnel #4); otherwise put 1 new ordinary Zed there. If that space is full, use the next one outward with room. The new unit attacks any Player unit where it lands.",
  phase: 'zeds',
  *atStart(game) {
    yield* spawnZed(game, 'tunnel-4', id, inPlay(game, isSuperZed).length > 0 ? 'zed' : 'super-zed');
  },
};
