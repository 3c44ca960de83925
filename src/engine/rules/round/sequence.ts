import { settle } from '../../kernel/consequences';
import { announce, recountAudience } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { judgeGoals } from '../../kernel/goals';
import { must } from '../../kernel/lists';
import { report } from '../../kernel/report';
import { hasSomethingToMove } from '../actions/perform';
import { distanceOf, nearestFirst } from '../board/geography';
import { chaosOnMap } from '../board/markers';
import { phasesOf } from '../features';
import { isZed } from '../roles';
import { inPlay } from '../units';
import { PHASES, type Phase } from '../words';
import { currentCard, currentNumbers } from './current-event';
import { eatPhase } from './eat-phase';
import { infectionPhase } from './infection-phase';
import { endRound, organizationPhase } from './organization-phase';
import { seatPlayers } from './players';
import { applyPressure } from './pressure';
import { prfnPhase } from './prfn-phase';
import { overrunUnguarded } from './refugees';
import { zedsPhase } from './zeds-phase';

export const PHASE_NAMES: Record<Phase, string> = {
  prfn: 'PRFN',
  infection: 'Infection',
  eat: 'Eat',
  zeds: 'Zeds',
  action: 'Action',
  organization: 'Organization',
};

const PHASE_RULES: Partial<Record<Phase, (game: Game) => Flow>> = {
  prfn: prfnPhase,
  infection: infectionPhase,
  eat: eatPhase,
  zeds: zedsPhase,
  organization: organizationPhase,
};

/** Ties up what an action or a phase has left loose. */
export function* comeToRest(game: Game): Flow {
  yield* settle(game);
  if (game.holds > 0) return;
  if (game.stirred) yield* overrunUnguarded(game);
  if (game.world.setup.players > 1) yield* seatPlayers(game);
  yield* announce(game, 'atRest', null);
}

function reportStanding(game: Game): void {
  if (!game.witness) return;
  const { infection } = game.world;
  const [nearest] = nearestFirst(inPlay(game, isZed));
  const chaos = chaosOnMap(game);
  const nearestZed = nearest ? distanceOf(nearest.at) : null;
  report(game, 'round.sequence', { type: 'round', infection, chaos, nearestZed });
}

function* startRound(game: Game): Flow {
  const { world } = game;
  judgeGoals(game, { is: world.events.length > 0 ? 'round-over' : 'dawn' });
  const next = must(world.events.shift(), 'an Event card');
  if (typeof world.event === 'string') world.eventDiscard.push(world.event);
  for (const id of [world.event, next])
    if (typeof id === 'string') recountAudience(game, game.rules.events.get(id)?.hooks);
  world.event = next;
  world.round++;
  world.phase = must(phasesOf(game)[0], 'a first phase');
  const card = currentCard(game);
  const { actions, refugeeMoves } = currentNumbers(game);
  world.eventActions = actions;
  world.refugeeMoves = refugeeMoves;
  world.playerActions.fill(true);
  reportStanding(game);
  const face = { card: card?.id ?? null, title: card?.title ?? 'A quiet hour' };
  report(game, 'round.sequence', { type: 'card', deck: 'event', heading: 'Event', ...face });
  yield* announce(game, 'roundStart', null);
  yield* card?.onReveal?.(game) ?? [];
}

function* openPhase(game: Game, phase: Phase): Flow {
  const card = currentCard(game);
  game.world.phase = phase;
  game.world.thisPhase = {};
  report(game, 'round.sequence', { type: 'phase' });
  if (phase === 'action' && card?.kind === 'finale') judgeGoals(game, { is: 'dawn' });
  yield* announce(game, 'phaseStart', phase);
  if (card?.phase === phase) {
    yield* applyPressure(game, card, 'before');
    yield* card.atStart?.(game) ?? [];
    yield* applyPressure(game, card, 'after');
  }
  yield* announce(game, 'phaseReady', phase);
  yield* PHASE_RULES[phase]?.(game) ?? [];
  yield* comeToRest(game);
}

function loseUnspent({ world }: Game): void {
  if (world.phase === 'prfn') world.refugeeMoves = 0;
  if (world.phase !== 'action') return;
  world.eventActions = 0;
  world.playerActions.fill(false);
  for (const unit of world.units) unit.granted = 0;
}

function* closePhase(game: Game): Flow {
  const card = currentCard(game);
  const { phase } = game.world;
  loseUnspent(game);
  // A phase that is open again, for Actions gained at its end, has had its ending.
  if (game.world.thisPhase.ended) return;
  game.world.thisPhase.ended = true;
  if (card?.phase === phase) {
    yield* card.atEnd?.(game) ?? [];
    yield* applyPressure(game, card, 'end');
  }
  yield* announce(game, 'phaseEnd', phase);
  yield* comeToRest(game);
}

/** The first phase from this place in the round on that the level has and the Event card does not skip. */
function phaseFrom(game: Game, index: number): Phase {
  const skips: readonly Phase[] = currentCard(game)?.skips ?? [];
  const phase = phasesOf(game).find((next) => PHASES.indexOf(next) >= index && !skips.includes(next));
  return must(phase, 'the Organization Phase');
}

const waitsForPlayers = (game: Game): boolean =>
  game.world.phase === 'action' || (game.world.phase === 'prfn' && hasSomethingToMove(game));

/** Plays on from a closed phase until the game waits in an open one. */
export function* playOn(game: Game): Flow {
  for (;;) {
    const next = (PHASES.indexOf(game.world.phase) + 1) % PHASES.length;
    if (next === 0) {
      endRound(game);
      yield* startRound(game);
    }
    yield* openPhase(game, phaseFrom(game, next));
    if (waitsForPlayers(game)) return;
    yield* closePhase(game);
  }
}

export function* endPhase(game: Game): Flow {
  yield* closePhase(game);
  if (game.world.phase !== 'action' || game.world.eventActions === 0) yield* playOn(game);
}
