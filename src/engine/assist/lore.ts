import type { Action, ActionType } from '../kernel/action';
import { unbatched } from '../kernel/batch';
import { askAll, askFirst, isHeard } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import { total } from '../kernel/lists';
import { forageOdds, type Haul } from '../rules/actions/forage';
import { costOf, refusalOf } from '../rules/actions/perform';
import { isNamed, isOnBoard } from '../rules/board/geography';
import { describeFight, fightOf } from '../rules/combat/fight';
import { aim, describeShot, noShot } from '../rules/combat/gunfire';
import { cureOfHeal } from '../rules/combat/healing';
import { uses } from '../rules/features';
import type { Boon } from '../rules/preview';
import { infectionForOrder } from '../rules/round/organization-phase';
import { put, zedsAt } from '../rules/units';
import type { Place, UnitId } from '../rules/words';
import type { Unit } from '../rules/world';

/**
 * What the rules say, with every card now in force, about things that a unit might do somewhere else. It remembers its
 * answers, so the game must not go on while it is in use.
 */
export class Lore {
  readonly boons: Boon[];
  readonly cureOfHeal: number;
  readonly infectionForOrder: number;
  readonly hasFreeMoves: boolean;
  private readonly hauls = new Map<string, Haul[] | null>();
  private readonly numbers = new Map<string, number | null>();

  constructor(private readonly game: Game) {
    this.boons = askAll(game, 'boon', null);
    this.cureOfHeal = cureOfHeal(game);
    this.infectionForOrder = infectionForOrder(game, []);
    this.hasFreeMoves = isHeard(game, 'freeMove');
  }

  /** Asks with a unit on another place, and puts it back as it was. */
  private withUnitAt<Answer>(id: UnitId, place: Place, ask: (unit: Unit) => Answer): Answer | null {
    const unit = this.game.byId.get(id);
    if (!unit || unit.at === place) return unit ? ask(unit) : null;
    const [{ at, since, whileHere }, { stirred }] = [unit, this.game];
    put(this.game, unit, place);
    const answer = ask(unit);
    put(this.game, unit, at);
    Object.assign(unit, { since, whileHere });
    this.game.stirred = stirred;
    return answer;
  }

  private recall<Answer>(memory: Map<string, Answer>, key: string, workOut: () => Answer): Answer {
    const known = memory.get(key);
    if (known !== undefined) return known;
    const answer = workOut();
    memory.set(key, answer);
    return answer;
  }

  /** Null where there is nothing to find. */
  forage(id: UnitId, place: Place): Haul[] | null {
    const odds = (unit: Unit) => (isNamed(this.game, place) ? forageOdds(this.game, unit) : null);
    return this.recall(this.hauls, id + place, () => this.withUnitAt(id, place, odds));
  }

  /** The Gunfire column, or null for a shot that is not allowed. */
  shot(id: UnitId, from: Place, targetId: UnitId, at: Place): number | null {
    const { game } = this;
    const column = (shooter: Unit) =>
      this.withUnitAt(targetId, at, (target) =>
        noShot(game, shooter, target) ? null : describeShot(game, aim(shooter, target)).column,
      );
    return this.recall(this.numbers, id + from + targetId + at, () => this.withUnitAt(id, from, column));
  }

  /** The shifts of an attack on the Zeds that are on a space now. */
  attackShift(id: UnitId, space: Place): number | null {
    const foes = zedsAt(this.game, space);
    const shift = (fighter: Unit) => {
      const fight = fightOf({ space, foes: [...foes], attacking: true, from: null }, fighter);
      return total(describeFight(this.game, fight).shifts.map(({ by }) => by));
    };
    return foes.length > 0 ? this.recall(this.numbers, id + space, () => this.withUnitAt(id, space, shift)) : null;
  }

  isBarred(id: UnitId, from: Place, to: Place): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'barred', { unit, from, to });
  }

  isFreeMove(id: UnitId, from: Place, to: Place): boolean {
    return this.hasFreeMoves && !!this.withUnitAt(id, from, (unit) => askFirst(this.game, 'freeMove', { unit, to }));
  }

  isOffLimits(id: UnitId, place: Place): boolean {
    const unit = this.game.byId.get(id);
    return !isOnBoard(this.game, place) || (!!unit && !!askFirst(this.game, 'offLimits', { unit, place }));
  }

  isGrounded(id: UnitId): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'grounded', unit);
  }

  /** Infinity at a level without Barricades. */
  barricadeSupplies(unit: UnitId): number {
    if (!uses(this.game, 'barricades')) return Infinity;
    return (this.game.byId.has(unit) && costOf(this.game, { type: 'barricade', unit }).supplies) || 0;
  }

  /** The legal actions that are `wanted`, of all but some types, were a unit on a place. */
  actionsWith(id: UnitId, place: Place, except: readonly ActionType[], wanted: (action: Action) => boolean): Action[] {
    const { game } = this;
    const skipped = except.map((type) => game.rules.actions[type]);
    const rules = game.rules.actionList.filter((rule) => !skipped.includes(rule));
    const legal = () =>
      rules
        .flatMap((rule) => unbatched<Action>(rule.candidates(game)))
        .filter((one) => wanted(one) && !refusalOf(game, one));
    return this.withUnitAt(id, place, legal) ?? [];
  }
}
