import { type ScoreLine, total } from '../../engine/app';
import { campOf, firesOf, teamOf } from './town';
import { DAYS, type Week } from './week';

export const isWon = ({ dawns }: Week): boolean => dawns.length === DAYS.length && !dawns.at(-1)?.fell;

/** Each line says how it is counted. */
export function scoreOf(week: Week): { lines: ScoreLine[]; score: number } {
  const { dawns, town, tier } = week;
  const held = dawns.filter(({ fell }) => !fell);
  const each = (label: string, count: number, worth: number) => ({
    label: `${label}: ${count} × ${worth < 0 ? `−${-worth}` : worth}`,
    points: count * worth,
  });
  const glory = total(
    dawns.flatMap(({ paid }) => paid.flatMap((reward) => (reward.is === 'glory' ? reward.points : []))),
  );
  const lines = [
    each('Nights held', held.length, 10 + 2 * tier),
    each('Errands met', held.filter(({ met }) => met).length, 5),
    each('Rumors found', Object.keys(town.rumors).length, 2),
    each('Fighters alive', teamOf(town).length, 3),
    each('Refugees in the Camp', campOf(town).length, 3),
    each('Chaos on the map', firesOf(town).length, -2),
    { label: 'Sunday’s errand', points: glory },
  ].filter(({ points }) => points !== 0);
  return { lines, score: total(lines.map(({ points }) => points)) };
}
