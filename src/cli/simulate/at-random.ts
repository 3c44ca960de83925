import {
  type Action,
  chanceOf,
  type DirectPath,
  directPath,
  type GameState,
  randomAction,
  type Setup,
  type World,
} from '../../engine/app';

/** A `barred` action is drawn again. */
export function playAtRandom(
  start: GameState | Setup,
  seed: number,
  barred: readonly string[],
  watch: (table: DirectPath, action: Action) => void,
): World {
  const table = directPath(start);
  const chance = chanceOf(-1 - seed);
  for (let action = randomAction(table, chance); action; action = randomAction(table, chance)) {
    if (barred.includes(action.type)) continue;
    watch(table, action);
    table.act(action);
  }
  return table.world;
}
