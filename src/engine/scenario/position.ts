import { clone } from '../core/clone';
import { RANDOM_DIE } from '../core/dice';
import { freeze } from '../core/freeze';
import type { Game } from '../core/game';
import { announce } from '../core/listeners';
import { removeOne } from '../core/lists';
import { isOrdinaryCivilians, isOrdinaryZed, isVehicle } from '../core/roles';
import { createUnit, hitsToKill, put, unitById } from '../core/units';
import type { Sides, UnitId } from '../core/words';
import type { GameState, Setup, World } from '../core/world';
import { boxFor } from '../play/check-setup';
import { createWatched } from '../play/game-state';
import { checkSetup } from '../play/guarded';
import { senseProblem } from '../play/sense';
import { BLANK_EVENT } from '../round/current-event';
import { dealHeroes } from '../round/players';
import { gameOn } from '../rule-set';
import { RUMORS } from '../rumors/all-rumors';
import type { Whereabouts } from '../rumors/whereabouts';
import { MAX_UNITS } from '../schema/state-schema';
import { boardTrain } from '../trains/boarding';
import type { PlacedUnit, Position, Scenario } from './format';

const BLANK_CARDS = 10;

/** A position that no game could be in. */
export class ImpossiblePosition extends Error {}

function takeCounter(counters: Sides[], [full, reduced]: Sides): void {
  removeOne<Sides | undefined>(
    counters,
    counters.find((counter) => counter[0] === full && counter[1] === reduced),
  );
}

function placeUnit(
  game: Game,
  id: UnitId,
  { is = id, at, strength, hits, side, defiant = false, coma = false, markers = [], granted = 0 }: PlacedUnit,
): void {
  const { world, rules } = game;
  const kind = rules.units.get(is);
  if (!kind) throw new ImpossiblePosition(`There is no unit in this game called "${is}".`);
  if (!kind.strength && !strength?.every((value) => value > 0))
    throw new ImpossiblePosition(`"${id}" needs a strength, such as [4, 2].`);
  const unit = createUnit(game, is, strength, id);
  Object.assign(unit, { hits: hits ?? (coma ? hitsToKill(game, unit) - 1 : 0), defiant, coma, markers: [...markers] });
  unit.granted = granted;
  if (isVehicle(unit) || side) unit.side = side ?? 'departure';
  put(game, unit, at);
  if (isOrdinaryZed(unit) && at !== 'gone') takeCounter(world.zedBag, unit.strength);
  if (isOrdinaryCivilians(unit)) takeCounter(world.spareCivilians, unit.strength);
  removeOne(world.superZedBag, is);
}

function seat(game: Game, unit: UnitId, train: UnitId): void {
  const refusal = boardTrain.check(game, { type: 'board-train', train, unit });
  if (refusal) throw new ImpossiblePosition(`"${unit}" cannot be aboard "${train}". ${refusal.message}`);
  unitById(game, unit).whileHere.push(train);
}

function readWhereabouts(rumor: string, where: string): Whereabouts {
  const [is, on = ''] = where.split(':');
  if (is === 'hidden' || is === 'placed' || is === 'held') return { is, on };
  if (is === 'box' || (is === 'hand' && (RUMORS.get(rumor)?.type ?? 'secure') === 'secure')) return { is };
  throw new ImpossiblePosition(`The rumor "${rumor}" cannot be at "${where}".`);
}

function placeRumors(world: World, { rumors = {}, rumorStack = [] }: Position): void {
  const out = Object.entries(rumors).filter(([, where]) => where !== 'stack');
  const named = [...rumorStack, ...out.map(([id]) => id)];
  if (named.length === 0) return;
  const rest = world.rumors?.stack.filter((id) => !named.includes(id)) ?? [];
  world.rumors = {
    stack: [...rumorStack, ...rest],
    out: Object.fromEntries(out.map(([id, where]) => [id, readWhereabouts(id, where)])),
  };
}

const eventFrom = (card: NonNullable<Position['event']>): World['event'] =>
  typeof card === 'string'
    ? card
    : {
        ...BLANK_EVENT,
        ...card,
        outbreak: card.outbreak === 'check' || card.outbreak === true,
        zeds: [card.zeds ?? []].flat(),
      };

function stackDecks(
  { world, rules }: Game,
  { event = {}, events = [], stories = [], storyDiscard = [], hand = [], research }: Position,
): void {
  world.event = eventFrom(event);
  // Cards under a finale would never be turned, and would only cost points.
  const hasFinale = events.some((card) => typeof card === 'string' && rules.events.get(card)?.kind === 'finale');
  world.events = [...events, ...Array.from({ length: hasFinale ? 0 : BLANK_CARDS }, () => ({}))].map(eventFrom);
  world.night = [1, ...world.events.map((card) => (typeof card === 'string' && rules.events.get(card)?.act) || 1)];
  const named = [...stories, ...storyDiscard, ...hand];
  world.stories = [...stories, ...world.stories.filter((card) => !named.includes(card))];
  world.storyDiscard = [...storyDiscard];
  world.hand = [...hand];
  if (!research) return;
  const {
    current = 'research-begins',
    deck = world.research?.deck.filter((id) => id !== current) ?? [],
    parts = [],
    antidote = 'none',
  } = research;
  world.research = { revealed: [current], deck: [...deck], parts: [...parts], antidote };
}

function layOut(setup: Setup, position: Position): World {
  const game = gameOn(boxFor(setup));
  const { world } = game;
  const {
    phase = 'action',
    actions = 0,
    refugeeMoves = 0,
    supplies = 0,
    ammo = 0,
    infection = 0,
    markers = {},
  } = position;
  announce(game, 'boxOpened', null).next('');
  const units = Object.entries(position.units ?? {});
  if (units.length > MAX_UNITS / 2) throw new ImpossiblePosition(`A position holds at most ${MAX_UNITS / 2} units.`);
  for (const [id, unit] of units) placeUnit(game, id, unit);
  for (const [id, { aboard }] of units) if (aboard) seat(game, id, aboard);
  dealHeroes(game);
  Object.assign(world, { round: 1, phase, eventActions: actions, refugeeMoves, supplies, ammo, infection, markers });
  world.chaosPool -= Object.values(markers)
    .flat()
    .filter((marker) => marker === 'chaos').length;
  placeRumors(world, position);
  stackDecks(game, position);
  return world;
}

/** A game set up as usual, whose fixed dice start after those that it has already rolled. */
function withDice(setup: Setup, dice: number[]): GameState {
  const { state, events } = createWatched(setup);
  const world = { ...state.world, dice };
  if (!state.resolving) return { world };
  const rolled = events.flatMap((event) => (event.type === 'roll' ? event.dice.map(() => RANDOM_DIE) : []));
  return {
    ...state,
    world,
    resolving: { ...state.resolving, from: { ...state.resolving.from, dice: [...rolled, ...dice] } },
  };
}

/** Where a scenario starts. Throws `ImpossiblePosition`, with the reason, if it cannot. */
export function scenarioGame(scenario: Pick<Scenario, 'setup' | 'position' | 'dice'>): GameState {
  const { setup, position, dice = [] } = clone(scenario);
  const refusal = checkSetup(setup);
  if (refusal) throw new ImpossiblePosition(refusal.message);
  if (!position) return freeze(withDice(setup, dice));
  const world = { ...layOut(setup, position), dice };
  const problem = senseProblem(world, true);
  if (problem) throw new ImpossiblePosition(problem);
  return freeze({ world });
}
