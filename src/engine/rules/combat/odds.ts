import { keptDice } from '../../kernel/dice';
import { total } from '../../kernel/lists';
import type { Combat, CombatResult, CombatTable } from './combat-report';
import { FIGHT_COLUMNS, GUNFIRE_COLUMNS, ROW_TOTALS, rowOf, tableOf, twisted } from './tables';

/** How many throws fall in each row, when the best two of 2 + `extraDice` dice count. */
function rowThrows(extraDice: number): number[] {
  let throws: number[][] = [[]];
  for (let die = 0; die < 2 + extraDice; die++) {
    throws = throws.flatMap((dice) => [1, 2, 3, 4, 5, 6].map((face) => [...dice, face]));
  }
  const rows = throws.map((dice) => rowOf(total(keptDice(dice, 2))));
  return ROW_TOTALS.map((_, index) => rows.filter((row) => row === index).length);
}

/** The table and the exact odds of one fight or shot, before rerolls and protections. */
export function combatTable(combat: Combat): CombatTable {
  const gunfire = combat.kind === 'gunfire';
  const throws = rowThrows(combat.extraDice);
  // Dividing last keeps a certainty at exactly 1.
  const all = total(throws);
  const mean = (value: (result: CombatResult) => number) =>
    total(combat.results.map((result, row) => value(result) * (throws[row] ?? 0))) / all;
  return {
    columns: gunfire ? GUNFIRE_COLUMNS : FIGHT_COLUMNS,
    rows: ROW_TOTALS.map((totals, row) => ({
      label: totals.join('–'),
      totals,
      chance: (throws[row] ?? 0) / all,
      cells: (tableOf(combat.kind)[row] ?? []).map((cell) => twisted(cell, combat.twist)),
    })),
    success: mean((result) => Number(gunfire ? result.dealt > 0 : result.foesLose)),
    meanDealt: mean((result) => result.dealt),
    meanTaken: mean((result) => result.taken),
  };
}
