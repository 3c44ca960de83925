import { chooseWord, type Word } from '../../kernel/choose';
import { ask } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { removeOne, unique } from '../../kernel/lists';
import { drawFrom, shuffled } from '../../kernel/random';
import type { RuleId } from '../../kernel/refusal';
import { disclose } from '../../kernel/report';
import { outward, startSpaces } from '../board/geography';
import { enter, warnOfZeds } from '../board/movement';
import { closedTo, noRoom } from '../board/stacking';
import { discard } from '../combat/death';
import { type Arrival, NO_FIGHT } from '../combat/sides';
import { chooseSpace } from '../questions';
import { isInPlay, isSuperZed } from '../roles';
import { createUnit, kindById, nameOf, stillAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';

export type ZedSupply = 'zed' | 'super-zed';

/** With more than one draw, the players keep one and the rest go back. */
function* drawCounter<Counter>(
  game: Game,
  bag: Counter[],
  name: (counter: Counter) => string,
): Flow<Counter | undefined> {
  const [extra] = ask(game, 'extraZedDraws', null);
  if (!extra) return drawFrom(game.world, bag);
  const drawn = shuffled(game.world, bag).slice(0, 1 + extra.value);
  disclose(game, extra.rule, `Drawn from the bag: ${drawn.map(name).join(' and ')}.`);
  const words = drawn.map((counter, index): Word<string> => [`draw-${index + 1}`, name(counter)]);
  const pick = yield* chooseWord(game, { rule: extra.rule, prompt: 'Which Zeds enter play?' }, words);
  const kept = drawn[words.findIndex(([id]) => id === pick)];
  removeOne<Counter | undefined>(bag, kept);
  return kept;
}

/** A new Zed, not yet on the map. An empty bag of one kind gives the other kind. */
export function* drawZed(game: Game, supply: ZedSupply = 'zed'): Flow<Unit | undefined> {
  const { zedBag, superZedBag } = game.world;
  if (supply === 'zed' ? zedBag.length > 0 : superZedBag.length === 0) {
    const strength = yield* drawCounter(game, zedBag, ([full, reduced]) => `Zeds ${full} (reduced ${reduced})`);
    return strength && createUnit(game, 'zed', strength);
  }
  const is = yield* drawCounter(game, superZedBag, (is) => kindById(game, is).title);
  return is === undefined ? undefined : createUnit(game, is);
}

/** Unlike a killed one, a Super-Zed that goes back to the bag can return. */
export function returnToBag(game: Game, zed: Unit, rule: RuleId): void {
  if (isSuperZed(zed)) game.world.superZedBag.push(zed.is);
  discard(game, zed, rule);
}

const canTake = (game: Game, unit: Unit, place: Place): boolean =>
  !closedTo(game, unit, place) && !noRoom(game, unit, place);

export function anotherStart(game: Game, unit: Unit): Flow<Place | undefined> {
  const prompt = `The Start space is full. Pick another for ${nameOf(game, unit)}.`;
  const open = startSpaces(game).filter((start) => canTake(game, unit, start));
  return chooseSpace(game, { rule: 'zeds.supply', prompt, unit: unit.id }, open);
}

/** The wanted space, else the next one outward with room, else another Start space. */
export function* findRoom(game: Game, unit: Unit, wanted: Place): Flow<Place | undefined> {
  for (let place: Place | null = wanted; place; place = outward(place)) {
    if (canTake(game, unit, place)) return place;
  }
  return yield* anotherStart(game, unit);
}

/** Puts a Zed on the map, where it has yet to arrive. */
export function* setDownZed(game: Game, zed: Unit, wanted: Place, rule: RuleId): Flow {
  const place = yield* findRoom(game, zed, wanted);
  if (!place) return returnToBag(game, zed, 'zeds.supply');
  yield* warnOfZeds(game, place);
  enter(game, zed, place, rule);
}

export function* placeZed(game: Game, zed: Unit, wanted: Place, rule: RuleId): Flow<Arrival> {
  yield* setDownZed(game, zed, wanted, rule);
  return isInPlay(zed) ? yield* game.rules.arrive(game, [zed], null) : NO_FIGHT;
}

export function* spawnZed(game: Game, wanted: Place, rule: RuleId, supply: ZedSupply = 'zed'): Flow<Unit | undefined> {
  const zed = yield* drawZed(game, supply);
  if (zed) yield* placeZed(game, zed, wanted, rule);
  return zed;
}

/** New Zeds that arrive together. */
export function* spawnMob(game: Game, wanted: Place, size: number, rule: RuleId): Flow {
  const zeds: Unit[] = [];
  for (let drawn = 0; drawn < size; drawn++) {
    const zed = yield* drawZed(game);
    if (!zed) break;
    yield* setDownZed(game, zed, wanted, rule);
    zeds.push(zed);
  }
  const landed = unique(zeds.filter(isInPlay).map((zed) => zed.at)).map((at) => ({ at, mob: stillAt(zeds, at) }));
  for (const { at, mob } of landed) yield* game.rules.arrive(game, stillAt(mob, at), null);
}
