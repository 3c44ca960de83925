import type { Action, ActionType } from '../kernel/action';
import { unbatched } from '../kernel/batch';
import { askAll, askFirst, isHeard } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import { total } from '../kernel/lists';
import { forageOdds, type Haul, nothingToFind } from '../rules/actions/forage';
import { costOf, refusalOf } from '../rules/actions/perform';
import { isOnBoard, isStart } from '../rules/board/geography';
import { mountOf } from '../rules/board/riding';
import { isShutOut } from '../rules/board/route';
import { blocked, limitOf } from '../rules/board/stacking';
import { describeFight, fightOf } from '../rules/combat/fight';
import { aim, describeShot, noShot } from '../rules/combat/gunfire';
import { cureOfHeal } from '../rules/combat/healing';
import { uses } from '../rules/features';
import type { Boon } from '../rules/preview';
import { suppliesDue } from '../rules/resources';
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
  private readonly hasFreeSteps: boolean;
  private readonly hauls = new Map<string, Haul[] | null>();
  private readonly bans = new Map<UnitId, Map<Place, boolean>>();
  private readonly numbers = new Map<string, number | null>();

  constructor(private readonly game: Game) {
    this.boons = askAll(game, 'boon', null);
    this.cureOfHeal = cureOfHeal(game);
    this.infectionForOrder = infectionForOrder(game, []);
    this.hasFreeMoves = isHeard(game, 'freeMove');
    this.hasFreeSteps = isHeard(game, 'freeStep');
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
    const odds = (unit: Unit) => (nothingToFind(this.game, place) ? null : forageOdds(this.game, unit));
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
    return !!unit && !!blocked(this.game, unit, from, to);
  }

  isFreeMove(id: UnitId, from: Place, to: Place): boolean {
    return this.hasFreeMoves && !!this.withUnitAt(id, from, (unit) => askFirst(this.game, 'freeMove', { unit, to }));
  }

  /** Whether no move of this unit may end there, however much room there is. */
  isOffLimits(id: UnitId, place: Place): boolean {
    const ofUnit = this.recall(this.bans, id, () => new Map<Place, boolean>());
    return this.recall(ofUnit, place, () => this.bansEnding(id, place));
  }

  private bansEnding(id: UnitId, place: Place): boolean {
    const { game } = this;
    const unit = game.byId.get(id);
    if (!unit || !isOnBoard(game, place) || isShutOut(game, unit, place)) return true;
    if (isStart(place) && !askFirst(game, 'mayEnter', { unit, place })) return true;
    return !!(askFirst(game, 'offLimits', { unit, place }) ?? askFirst(game, 'unwelcome', { unit, place }));
  }

  limitOf(place: Place): number {
    return limitOf(this.game, place);
  }

  isFreeStep(id: UnitId, from: Place, to: Place): boolean {
    const unit = this.hasFreeSteps && this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'freeStep', { unit, from, to });
  }

  /** Where a unit that sets out from a place may cross from one space to another. */
  shortcuts(id: UnitId, from: Place): [Place, Place][] {
    const ways = (unit: Unit) => askAll(this.game, 'shortcuts', unit).flat();
    return (isHeard(this.game, 'shortcuts') && this.withUnitAt(id, from, ways)) || [];
  }

  passesFoes(id: UnitId, place: Place): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'passesFoes', { unit, place });
  }

  isGrounded(id: UnitId): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!(askFirst(this.game, 'grounded', unit) ?? mountOf(this.game, unit));
  }

  isDistracted(id: UnitId): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'distracted', unit);
  }

  /** Whether it has a free move in the PRFN phase. */
  escorts(id: UnitId): boolean {
    const unit = this.game.byId.get(id);
    return !!unit && !!askFirst(this.game, 'escort', unit);
  }

  /** Infinity at a level without Barricades. */
  barricadeSupplies(unit: UnitId): number {
    if (!uses(this.game, 'barricades')) return Infinity;
    const { supplies = 0 } = this.game.byId.has(unit) ? costOf(this.game, { type: 'barricade', unit }) : {};
    return suppliesDue(this.game, supplies);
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
