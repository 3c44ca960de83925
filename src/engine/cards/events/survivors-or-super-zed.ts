import { startOf } from '../../board/geography';
import type { EventCard } from '../../core/definitions';
import { bringIn } from '../../round/reinforcements';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';

const id = 'survivors-or-super-zed';

export const survivorsOrSuperZedEvent: EventCard = {
  id,
  title: 'Survivors Or Super-Zed',
  level: 2,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 0,
  zeds: ['mountain', 'highway'],
  actions: 3,
  summary: 'V.I.P. Survivors, or at Infection 8 a Super-Zed.',
  text: 'Draw a Story card. If Infection is 8 or more, put 1 new Super-Zed on the Start space of the Story track. If it is 7 or less, put the V.I.P. Survivors there instead. Then resolve or keep the Story card as usual. The V.I.P. Survivors follow the rules for Refugees. When they reach Town Center the players also take one reward: set Infection to 0; or fully heal all Hero and Civilian units; or gain 4 Supplies and 2 Ammo.',
  phase: 'prfn',
  atStart: (game) =>
    drawStory(game, 'Someone is coming', (track) =>
      game.world.infection >= 8
        ? spawnZed(game, startOf(track), id, 'super-zed')
        : bringIn(game, 'vip-survivors', startOf(track), id),
    ),
};
