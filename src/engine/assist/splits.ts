import { gameOn } from '../api/rule-set';
import { ask } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import { total } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import { hitsToKill, isReduced, strengthOf, unitById } from '../rules/units';
import type { UnitId } from '../rules/words';
import type { Unit } from '../rules/world';

interface Share {
  unit: UnitId;
  hits: number;
  /** What is left of it; null if it is destroyed. */
  strength: number | null;
}

/** One way to share out all the Hits that are left. */
export type Split = Share[];

/** Some of the Hits have been shared out, and the rest are being asked about. */
export const isMidShare = ({ decision }: GameState) => (decision?.share?.given ?? 0) > 0;

export const roomIn = (game: Game, unit: Unit) => hitsToKill(game, unit) - unit.hits;

function ways(game: Game, [unit, ...others]: Unit[], left: number): Split[] {
  if (!unit) return left === 0 ? [[]] : [];
  const room = roomIn(game, unit);
  return Array.from({ length: Math.min(room, left) + 1 }, (_, hits) => {
    const bonus = strengthOf(game, unit) - unit.strength[isReduced(game, unit) ? 1 : 0];
    const strength =
      hits === room ? null : bonus + unit.strength[isReduced(game, { ...unit, hits: unit.hits + hits }) ? 1 : 0];
    return ways(game, others, left - hits).map((rest) => [{ unit: unit.id, hits, strength }, ...rest]);
  }).flat();
}

/**
 * Every way to share out the Hits being asked about, the one that leaves the least Strength first. There is none where
 * a Hit may be rolled against, as the next one is then better placed after that roll.
 */
export function splitsOf({ world, decision }: GameState): Split[] {
  if (!decision?.share) return [];
  const game = gameOn(world);
  const units = decision.options.map((id) => unitById(game, id));
  if (units.some((unit) => ask(game, 'protection', unit).length > 0)) return [];
  const hits = Math.min(decision.share.left, total(units.map((unit) => roomIn(game, unit))));
  const left = (split: Split) => total(split.map(({ strength }) => strength ?? 0));
  const standing = (split: Split) => split.filter(({ strength }) => strength !== null).length;
  const onTheStrong = (split: Split) =>
    total(split.map((share) => share.hits * strengthOf(game, unitById(game, share.unit))));
  return ways(game, units, hits).sort(
    (a, b) => left(a) - left(b) || standing(a) - standing(b) || onTheStrong(b) - onTheStrong(a),
  );
}
