import { startOf } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { bringIn } from '../../../rules/round/reinforcements';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';

const id = 'survivors-or-super-zed';

export const survivorsOrSuperZedEvent: EventCard = {
  id,
  title: 'Survivors Or Super-Zed',
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 0, zeds: ['mountain', 'highway'], actions: 3 },
  summary: 'Survivors with a reward set out for town. At Infection 8 or more, a Super-Zed does.',
  text: 'As the PRFN phase starts, draw a Story card. At Infection 8 or more a Super-Zed comes to the Start space of the Story track; at 7 or less the V.I.P. Survivors do. The Story card then has its own effect. They travel as Refugees, and in Town Center bring one reward: Infection 0, every fighter fully healed, or 4 Supplies and 2 Ammo.',
  phase: 'prfn',
  atStart: (game) =>
    drawStory(game, 'Someone is coming', (track) =>
      game.world.infection >= 8
        ? spawnZed(game, startOf(track), id, 'super-zed')
        : bringIn(game, 'vip-survivors', startOf(track), id),
    ),
};
