import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { chaosOnMap } from '../board/markers';
import type { ScoreLine } from '../entry';
import { uses } from '../features';
import { isFighter, isTownsfolk } from '../roles';
import { inPlay } from '../units';

export function scoreLines(game: Game): ScoreLine[] {
  const { world } = game;
  const lines: (ScoreLine | false)[] = [
    { label: 'Fighters alive', points: inPlay(game, isFighter).length },
    uses(game, 'refugees') && { label: 'Refugees and Villagers alive', points: 3 * inPlay(game, isTownsfolk).length },
    uses(game, 'supplies') && { label: '2 or more Supplies', points: Number(world.supplies >= 2) },
    { label: '2 or more Ammo', points: Number(world.ammo >= 2) },
    uses(game, 'infection') && { label: 'Infection 6 or less', points: Number(world.infection <= 6) },
    ...askAll(game, 'score', null).flat(),
    uses(game, 'chaos') && { label: 'Chaos on the map', points: 0 - chaosOnMap(game) },
    { label: 'Event cards not revealed', points: 0 - world.events.length },
  ];
  return lines.filter((line) => line !== false);
}
