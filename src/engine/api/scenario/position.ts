import { RANDOM_DIE } from '../../kernel/dice';
import type { Game } from '../../kernel/game';
import { clone, freeze } from '../../kernel/json';
import { removeOne } from '../../kernel/lists';
import type { GameState, World } from '../../kernel/world';
import { PACKS } from '../../packs/all-packs';
import type { Mission } from '../../rules/missions/aim';
import { aimProblem, aimsOf } from '../../rules/missions/mission';
import { ImpossiblePosition, type PlacedUnit, type Position } from '../../rules/position';
import { isOrdinaryCivilians, isOrdinaryZed } from '../../rules/roles';
import { BLANK_EVENT } from '../../rules/round/current-event';
import { dealDeck } from '../../rules/round/dealt-deck';
import { dealHeroes } from '../../rules/round/players';
import { openPacks } from '../../rules/round/setup';
import { createUnit, hitsToKill, put } from '../../rules/units';
import type { Sides, UnitId } from '../../rules/words';
import type { Setup } from '../../rules/world';
import { boxFor } from '../play/check-setup';
import { createWatched } from '../play/game-state';
import { checkSetup } from '../play/guarded';
import { senseProblem } from '../play/sense';
import { gameOn } from '../rule-set';
import { MAX_UNITS } from '../schema/state-schema';
import type { Scenario } from './format';

const BLANK_CARDS = 10;

function takeCounter(counters: Sides[], [full, reduced]: Sides): void {
  removeOne<Sides | undefined>(
    counters,
    counters.find((counter) => counter[0] === full && counter[1] === reduced),
  );
}

function placeUnit(
  game: Game,
  id: UnitId,
  { is = id, at, strength, hits, defiant = false, coma = false, markers = [], granted = 0 }: PlacedUnit,
): void {
  const { world, rules } = game;
  const kind = rules.units.get(is);
  if (!kind) throw new ImpossiblePosition(`There is no unit in this game called "${is}".`);
  if (!kind.strength && !strength?.every((value) => value > 0))
    throw new ImpossiblePosition(`"${id}" needs a strength, such as [4, 2].`);
  const unit = createUnit(game, is, strength, id);
  Object.assign(unit, { hits: hits ?? (coma ? hitsToKill(game, unit) - 1 : 0), defiant, coma, markers: [...markers] });
  unit.granted = granted;
  put(game, unit, at);
  if (isOrdinaryZed(unit) && at !== 'gone') takeCounter(world.zedBag, unit.strength);
  if (isOrdinaryCivilians(unit)) takeCounter(world.spareCivilians, unit.strength);
  removeOne(world.superZedBag, is);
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
  { event = {}, events = [], stories = [], storyDiscard = [], hand = [] }: Position,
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
}

function layOut(setup: Setup, position: Position, mission?: Mission): World {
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
  if (mission) world.mission = mission;
  openPacks(game);
  const units = Object.entries(position.units ?? {});
  if (units.length > MAX_UNITS / 2) throw new ImpossiblePosition(`A position holds at most ${MAX_UNITS / 2} units.`);
  for (const [id, unit] of units) placeUnit(game, id, unit);
  dealHeroes(game);
  if (position.owners) world.owners = world.owners.map((_, player) => position.owners?.[player] ?? null);
  Object.assign(world, { round: 1, phase, eventActions: actions, refugeeMoves, supplies, ammo, infection, markers });
  world.chaosPool -= Object.values(markers)
    .flat()
    .filter((marker) => marker === 'chaos').length;
  stackDecks(game, position);
  if (position.deck && position.events) throw new ImpossiblePosition('A position has either "events" or a "deck".');
  if (position.deck) dealDeck(game, position.deck);
  for (const pack of PACKS) pack.position?.layOut(game, position);
  return world;
}

/** A game that is under way may have lost what its goals name. One that begins may not. */
function missionProblem(game: Game): string | undefined {
  const { mission } = game.world;
  if (!mission || mission.past) return undefined;
  return aimsOf(mission)
    .map(({ aim }) => aimProblem(game, aim))
    .find((problem) => problem !== false);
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
export function scenarioGame(scenario: Pick<Scenario, 'setup' | 'position' | 'mission' | 'dice'>): GameState {
  const { setup, position, mission, dice = [] } = clone(scenario);
  const refusal = checkSetup(setup);
  if (refusal) throw new ImpossiblePosition(refusal.message);
  if (!position && mission) throw new ImpossiblePosition('A mission needs a position.');
  if (!position) return freeze(withDice(setup, dice));
  const world = { ...layOut(setup, position, mission), dice };
  const problem = senseProblem(world, true) ?? missionProblem(gameOn(world));
  if (problem) throw new ImpossiblePosition(problem);
  return freeze({ world });
}
