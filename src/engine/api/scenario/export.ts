import { RANDOM_DIE } from '../../kernel/dice';
import type { Game } from '../../kernel/game';
import { must } from '../../kernel/lists';
import type { GameState, World } from '../../kernel/world';
import { restOf } from '../../rules/missions/mission';
import type { PlacedUnit, Position } from '../../rules/position';
import { isSuperZed } from '../../rules/roles';
import { kindOf } from '../../rules/units';
import type { Unit } from '../../rules/world';
import { applyWatched, legalActions } from '../play/game-state';
import { gameOn } from '../rule-set';
import { entryOf } from '../text/entries';
import type { Scenario } from './format';

export interface ExportedGame extends Pick<Scenario, 'setup' | 'mission'> {
  position: Position;
  dice: number[];
  /** In sentences, what the game holds and a position cannot. */
  leftOut: string[];
}

function placed(game: Game, unit: Unit): PlacedUnit {
  const { id, is, at, strength, hits, defiant, coma, markers, granted } = unit;
  const base: PlacedUnit = {
    ...(is !== id && { is }),
    at,
    ...(!kindOf(game, unit).strength && { strength: [strength[0], strength[1]] }),
    ...(hits > 0 && { hits }),
    ...(defiant && { defiant }),
    ...(coma && { coma }),
    ...(markers.length > 0 && { markers: [...markers] }),
    ...(granted > 0 && { granted }),
  };
  return Object.assign(base, ...game.rules.packs.map(({ position }) => position?.writeUnit?.(game, unit)));
}

const isBlank = (card: World['event']): boolean =>
  typeof card !== 'string' && !(card.refugeeMoves || card.outbreak || card.eat || card.zeds.length || card.actions);

function positionOf(game: Game): Position {
  const { world } = game;
  // A killed Super-Zed is listed as gone, which keeps it out of the bag.
  const matters = (unit: Unit) => unit.at !== 'gone' || (isSuperZed(unit) && !world.superZedBag.includes(unit.is));
  const base: Position = {
    phase: world.phase === 'prfn' ? 'prfn' : 'action',
    ...(!isBlank(world.event) && { event: world.event }),
    actions: world.eventActions + world.playerActions.filter(Boolean).length,
    refugeeMoves: world.refugeeMoves,
    supplies: world.supplies,
    ammo: world.ammo,
    infection: world.infection,
    units: Object.fromEntries(world.units.filter(matters).map((unit) => [unit.id, placed(game, unit)])),
    markers: Object.fromEntries(Object.entries(world.markers).filter(([, markers]) => markers.length > 0)),
    // A position is given its own blank cards, unless its deck was dealt.
    ...(world.deck
      ? { deck: world.events.filter((card) => typeof card === 'string') }
      : { events: world.events.slice(0, world.events.findLastIndex((card) => !isBlank(card)) + 1) }),
    stories: world.stories,
    storyDiscard: world.storyDiscard,
    hand: world.hand,
  };
  return Object.assign(base, ...game.rules.packs.map(({ position }) => position?.write?.(game)));
}

function* losses({ lasting, thisRound, thisGame, units, playerActions, setup }: World): Generator<string> {
  for (const { kind, id } of lasting) yield `The lasting effect of ${entryOf(kind, id)?.title} is left out.`;
  if ([thisRound, thisGame, ...units.map((unit) => unit.thisRound)].some((notes) => Object.keys(notes).length > 0))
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

/** A game as a scenario starts, all that is hidden included. Its bags are drawn from afresh. */
export function scenarioOf(state: GameState): ExportedGame {
  const game = gameOn(atRest(state).world);
  const { setup, dice, mission } = game.world;
  const rewound = state.resolving?.action
    ? ['A question was open, so this is the table before the action that asked it.']
    : [];
  return {
    setup,
    position: positionOf(game),
    ...(mission && { mission: restOf(game, mission) }),
    dice: dice.filter((die) => die !== RANDOM_DIE),
    leftOut: [...rewound, ...losses(game.world)],
  };
}
