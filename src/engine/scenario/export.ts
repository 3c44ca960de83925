import { RANDOM_DIE } from '../core/dice';
import type { Game } from '../core/game';
import { must } from '../core/lists';
import { isSuperZed } from '../core/roles';
import { kindOf } from '../core/units';
import type { GameState, Unit, World } from '../core/world';
import { applyWatched, legalActions, readerOf } from '../play/game-state';
import { entryOf } from '../text/entries';
import { trainBoardedBy } from '../trains/passengers';
import type { PlacedUnit, Position, Scenario } from './format';

export interface ExportedGame extends Pick<Scenario, 'setup'> {
  position: Position;
  dice: number[];
  /** In sentences, what the game holds and a position cannot. */
  leftOut: string[];
}

function placed(game: Game, unit: Unit): PlacedUnit {
  const { id, is, at, strength, hits, side, defiant, coma, markers, granted } = unit;
  const train = trainBoardedBy(game, unit);
  return {
    ...(is !== id && { is }),
    at,
    ...(!kindOf(game, unit).strength && { strength: [strength[0], strength[1]] }),
    ...(hits > 0 && { hits }),
    ...(side && { side }),
    ...(defiant && { defiant }),
    ...(coma && { coma }),
    ...(markers.length > 0 && { markers: [...markers] }),
    ...(granted > 0 && { granted }),
    ...(train && { aboard: train.id }),
  };
}

const isBlank = (card: World['event']): boolean =>
  typeof card !== 'string' && !(card.refugeeMoves || card.outbreak || card.eat || card.zeds.length || card.actions);

function positionOf(game: Game): Position {
  const { world } = game;
  const { rumors, research } = world;
  // A killed Super-Zed is listed as gone, which keeps it out of the bag.
  const matters = (unit: Unit) => unit.at !== 'gone' || (isSuperZed(unit) && !world.superZedBag.includes(unit.is));
  return {
    phase: world.phase === 'prfn' ? 'prfn' : 'action',
    ...(!isBlank(world.event) && { event: world.event }),
    actions: world.eventActions + world.playerActions.filter(Boolean).length,
    refugeeMoves: world.refugeeMoves,
    supplies: world.supplies,
    ammo: world.ammo,
    infection: world.infection,
    units: Object.fromEntries(world.units.filter(matters).map((unit) => [unit.id, placed(game, unit)])),
    markers: Object.fromEntries(Object.entries(world.markers).filter(([, markers]) => markers.length > 0)),
    ...(rumors && {
      rumors: Object.fromEntries(Object.entries(rumors.out).map(([id, { is, on }]) => [id, on ? `${is}:${on}` : is])),
      rumorStack: rumors.stack,
    }),
    // A position is given its own blank cards.
    events: world.events.slice(0, world.events.findLastIndex((card) => !isBlank(card)) + 1),
    stories: world.stories,
    storyDiscard: world.storyDiscard,
    hand: world.hand,
    ...(research && {
      research: {
        current: research.revealed.at(-1),
        deck: research.deck,
        parts: research.parts,
        antidote: research.antidote,
      },
    }),
  };
}

function* losses({ lasting, used, units, playerActions, setup }: World): Generator<string> {
  for (const { kind, id } of lasting) yield `The lasting effect of ${entryOf(kind, id)?.title} is left out.`;
  if (used.round.length + used.game.length > 0 || units.some((unit) => unit.thisRound.length > 0))
    yield 'What works once a round or once a game is fresh again, and bonuses for this round are gone.';
  if (playerActions.includes(true)) yield 'Unspent Player Actions count as Event Actions.';
  if (setup.players > 1) yield 'The Heroes are dealt to the players afresh.';
}

/** A position has no open question: take the table before the action that asked it, or after the setup's first answers. */
function atRest(state: GameState): GameState {
  if (!state.resolving) return state;
  if (state.resolving.action) return { world: state.resolving.from };
  const outcome = applyWatched(state, must(legalActions(state)[0], 'an answer'));
  return atRest(must(outcome.ok ? outcome.state : undefined, 'a legal answer'));
}

/** A game as a scenario starts, hidden cards and rumors included. Its bags are drawn from afresh. */
export function scenarioOf(state: GameState): ExportedGame {
  const game = readerOf(atRest(state));
  const { setup, dice } = game.world;
  const rewound = state.resolving?.action
    ? ['A question was open, so this is the table before the action that asked it.']
    : [];
  return {
    setup,
    position: positionOf(game),
    dice: dice.filter((die) => die !== RANDOM_DIE),
    leftOut: [...rewound, ...losses(game.world)],
  };
}
