import type { GameState } from '../kernel/world';
import { isSparedBy, isWorthAWord, withoutSequels } from './alarms';
import { rehearseAll, type Stake, tally } from './stakes';
import { type Toll, type TollWay, tollAnswer, tollOf } from './tolls';

function stakesOfPaying(state: GameState, points: readonly TollWay[]): Stake[] {
  return tally(
    rehearseAll(state, (table) => {
      for (let answer = tollAnswer(table, points); answer && !table.check(answer); answer = tollAnswer(table, points)) {
        table.act(answer);
      }
    }),
  );
}

/** The stores first, then Hits where there is most room for them, and Infection before anyone goes down. */
function gentlest({ points, ways }: Toll): TollWay[] {
  const ease = (way: TollWay, left: number) => (way.unit ? left : way.resource === 'infection' ? 1.5 : 99);
  return ways
    .flatMap((way) => Array.from({ length: way.most }, (_, used) => ({ way, ease: ease(way, way.most - used) })))
    .sort((a, b) => b.ease - a.ease)
    .slice(0, points)
    .map(({ way }) => way);
}

/** The harms of paying a toll in these ways: to those who take its Hits, and any that a gentler way would spare. */
export function harmsOfToll(state: GameState, points: readonly TollWay[]): Stake[] {
  const toll = tollOf(state);
  const stakes = stakesOfPaying(state, points).filter(isWorthAWord);
  if (!toll || stakes.length === 0) return [];
  const otherwise = stakesOfPaying(state, gentlest(toll));
  return withoutSequels(
    stakes.filter((stake) => points.some(({ unit }) => unit === stake.of) || isSparedBy(otherwise, stake)),
  );
}
