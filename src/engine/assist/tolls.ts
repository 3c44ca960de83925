import { gameOn } from '../api/rule-set';
import { type Action, asAction } from '../kernel/action';
import type { Decision } from '../kernel/decision';
import { total } from '../kernel/lists';
import type { GameState } from '../kernel/world';
import { fightersAwake } from '../rules/combat/hits';
import { STOCKS } from '../rules/resources';
import { unitById } from '../rules/units';
import type { Resource, UnitId } from '../rules/words';
import type { Unit } from '../rules/world';
import { roomIn } from './splits';

/** One way to pay a point: a store, Infection, or a Hit on a unit. It can pay at `most` so many. */
export type TollWay = { most: number } & ({ resource: Resource; unit?: never } | { unit: UnitId; resource?: never });

/** A cost that the rules ask for point by point, as a whole. */
export interface Toll {
  points: number;
  ways: TollWay[];
}

/** Part of a cost has been settled, and the rest is being asked about. */
export const isMidToll = ({ decision }: GameState) =>
  !!decision?.toll && (decision.toll.paid > 0 || !!decision.toll.chosen);

/** Null where the open question is all that there is to ask, or the cost cannot be met. */
export function tollOf({ world, decision }: GameState): Toll | null {
  if (!decision?.toll || decision.toll.chosen) return null;
  const { left: points } = decision.toll;
  if (points === 1 && !decision.options.includes('hit')) return null;
  const game = gameOn(world);
  const hitOn = (unit: Unit) => ({ unit: unit.id, most: roomIn(game, unit) });
  const ways = decision.options.flatMap((option): TollWay | TollWay[] => {
    if (decision.of === 'unit') return hitOn(unitById(game, option));
    if (option === 'hit') return fightersAwake(game).map(hitOn);
    const stock = STOCKS.find((id) => id === option);
    return stock ? { resource: stock, most: world[stock] } : { resource: 'infection', most: points };
  });
  return total(ways.map(({ most }) => most)) < points ? null : { points, ways };
}

/** The answer to the open question, if a toll's points are paid in these ways. */
export function tollAnswer(
  { decision }: { decision?: Decision | null | undefined },
  points: readonly TollWay[],
): Action | undefined {
  const way = decision?.toll && points.at(-decision.toll.left);
  const option = way && (decision.of === 'unit' ? way.unit : (way.resource ?? 'hit'));
  return option ? asAction(option) : undefined;
}
