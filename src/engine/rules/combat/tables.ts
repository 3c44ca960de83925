import type { Said } from '../../kernel/game';
import { must, total } from '../../kernel/lists';
import type { Combat, CombatResult, Shift, Twist } from './combat-report';

/** The totals of two dice that share a row, in both tables. */
export const ROW_TOTALS = [[2], [3, 4], [5, 6], [7], [8, 9], [10, 11], [12]];

export const FIGHT_COLUMNS = ['Zeds ×3', 'Zeds ×2', 'Zeds ahead', 'Equal', 'Players ahead', 'Players ×2', 'Players ×3'];
export const GUNFIRE_COLUMNS = ['1', '2', '3', '4', '5', '6', '7'];
export const EQUAL_COLUMN = 3;

/** Hits dealt / Hits taken. A star marks where the Zeds lose. */
const FIGHT_TABLE = [
  '0/5  0/5  0/4  0/4  0/3  1/3  2/2*',
  '0/5  0/4  0/3  0/3  1/3  2/2* 2/1*',
  '0/4  0/3  1/3  1/2  2/2* 2/1* 3/1*',
  '0/3  0/3  1/2  2/2* 2/1* 3/1* 3/0*',
  '0/2  1/2  2/2* 2/1* 3/1* 3/0* 3/0*',
  '1/2  2/2* 2/1* 3/1* 3/0* 3/0* 4/0*',
  '2/2* 2/1* 2/0* 3/0* 4/0* 4/0* 5/0*',
].map((row) =>
  row.split(/ +/).map((cell) => ({ dealt: Number(cell[0]), taken: Number(cell[2]), foesLose: cell.endsWith('*') })),
);

const GUNFIRE_TABLE = [
  [0, 0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 2, 2],
  [0, 0, 1, 1, 2, 2, 3],
  [0, 0, 1, 2, 2, 3, 3],
  [0, 1, 2, 2, 3, 3, 3],
  [1, 2, 2, 3, 3, 3, 4],
  [2, 2, 2, 3, 4, 4, 5],
].map((row) => row.map((dealt) => ({ dealt, taken: 0, foesLose: false })));

export const tableOf = (kind: Combat['kind']): readonly (readonly CombatResult[])[] =>
  kind === 'gunfire' ? GUNFIRE_TABLE : FIGHT_TABLE;

export const columnOf = (kind: Combat['kind'], column: number): Readonly<CombatResult>[] =>
  tableOf(kind).map((row) => must(row[column], 'a column'));

export const twisted = ({ dealt, taken, foesLose }: CombatResult, twist?: Twist): CombatResult => ({
  dealt: dealt + (twist?.extraHits ?? 0),
  taken: twist?.unharmed ? 0 : taken,
  foesLose: twist?.foesLose ?? foesLose,
});

export const rowOf = (sum: number): number => ROW_TOTALS.findIndex((totals) => totals.includes(sum));

export const resultOf = (combat: Combat, sum: number): CombatResult => ({
  ...must(combat.results[rowOf(sum)], 'a row'),
});

export const shiftedColumn = (start: number, shifts: readonly Shift[]): number =>
  Math.max(0, Math.min(6, start + total(shifts.map((shift) => shift.by))));

export function fightColumn(strength: number, foeStrength: number): number {
  const lead = (ours: number, theirs: number) => (ours >= 3 * theirs ? 3 : ours >= 2 * theirs ? 2 : 1);
  if (strength === foeStrength) return EQUAL_COLUMN;
  return EQUAL_COLUMN + (strength > foeStrength ? lead(strength, foeStrength) : -lead(foeStrength, strength));
}

export const asShifts = (answers: readonly Said<number>[]): Shift[] =>
  answers.map(({ rule, name, value }) => ({ rule, name, by: value }));
