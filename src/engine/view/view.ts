import { distanceOf, isNamed, mapSpaces, zedsOn } from '../board/geography';
import { SPACES } from '../board/map';
import { markersAt } from '../board/markers';
import type { Action } from '../core/action';
import type { Game } from '../core/game';
import type { GameEvent } from '../core/happenings';
import { askAll } from '../core/listeners';
import { must, NONE, total } from '../core/lists';
import { isFighter, isFoe } from '../core/roles';
import { isReduced, kindOf, nameOf, strengthOf } from '../core/units';
import type { Place } from '../core/words';
import type { GameState, Setup, Unit } from '../core/world';
import type { Outcome } from '../play/game-state';
import { applyWatched, createWatched, readerOf } from '../play/game-state';
import { hasSucceeded } from '../research/attempt';
import { currentResearch, progressOf } from '../research/progress';
import { currentCard, currentNumbers } from '../round/current-event';
import { scoreLines } from '../round/score';
import { handOf, hiddenRumorAt, rumorsThatAre } from '../rumors/whereabouts';
import { trainBoardedBy } from '../trains/passengers';
import { STATIONS } from '../trains/stations';
import { viewDecision } from './decision-view';
import type { Ending, EventFace, Piece, ResearchView, SpaceView, View } from './types';

function viewPiece(game: Game, unit: Unit): Piece {
  const kind = kindOf(game, unit);
  const owner = game.world.owners.indexOf(unit.id);
  return {
    id: unit.id,
    is: unit.is,
    role: unit.role,
    name: nameOf(game, unit),
    shortName: kind.shortName,
    icon: kind.icon,
    at: unit.at,
    strength: isFighter(unit) || isFoe(unit) ? strengthOf(game, unit) : null,
    printedStrength: unit.strength,
    hits: unit.hits,
    hitsPerSide: kind.hits,
    reduced: isReduced(game, unit),
    move: kind.move,
    coma: unit.coma,
    defiant: unit.defiant,
    markers: [...unit.markers],
    granted: unit.granted,
    owner: owner < 0 ? null : owner,
    side: unit.side ?? null,
    aboard: trainBoardedBy(game, unit)?.id ?? null,
    rumors: rumorsThatAre(game, 'held', unit.id),
  };
}

function viewSpace(game: Game, id: Place): SpaceView {
  const { name, kind, track, number } = must(SPACES.get(id), id);
  return {
    id,
    name,
    kind,
    track,
    number,
    named: isNamed(game, id),
    markers: [...markersAt(game, id)],
    hiddenRumor: hiddenRumorAt(game, id) !== undefined,
    locations: rumorsThatAre(game, 'placed', id),
    station: (game.world.setup.modules.includes('trains') && STATIONS[id]) || null,
  };
}

function viewEvent(game: Game): EventFace {
  const card = currentCard(game);
  const { refugeeMoves, outbreak, eat, zeds, actions } = currentNumbers(game);
  return {
    id: card?.id ?? null,
    title: card?.title ?? 'A quiet hour',
    summary: card?.summary ?? 'No effect.',
    phase: card?.phase ?? null,
    refugeeMoves,
    outbreak,
    eat,
    zeds: [...zeds],
    actions,
    skips: [...(card?.skips ?? NONE)],
  };
}

function viewResearch(game: Game): ResearchView {
  const { id, target, supplyCost } = currentResearch(game);
  const { deck, parts, antidote } = progressOf(game);
  return {
    current: id,
    target,
    supplyCost,
    cardsLeft: deck.length,
    succeededThisRound: hasSucceeded(game),
    parts: [...parts],
    antidote,
  };
}

function viewEnding(game: Game): Ending | null {
  if (!game.world.ending) return null;
  const lines = scoreLines(game);
  return { ...game.world.ending, lines, score: total(lines.map((line) => line.points)) };
}

export function viewGame(game: Game, { decision, resolving }: Partial<GameState> = {}): View {
  const { world, rules } = game;
  const { level, length, players, modules, houseRules } = world.setup;
  return {
    level,
    length,
    players,
    modules,
    houseRules,
    round: world.round,
    act: world.night[world.round - 1] ?? 1,
    phase: world.phase,
    night: world.night,
    eventsLeft: world.events.length,
    event: world.round > 0 ? viewEvent(game) : null,
    supplies: world.supplies,
    ammo: world.ammo,
    infection: world.infection,
    chaosPool: world.chaosPool,
    eventActions: world.eventActions,
    playerActions: [...world.playerActions],
    refugeeMoves: world.refugeeMoves,
    tracks: [...rules.tracks],
    threats: Object.fromEntries(
      rules.tracks.flatMap((track) =>
        zedsOn(game, track)
          .slice(0, 1)
          .map((zed) => [track, distanceOf(zed.at)]),
      ),
    ),
    spaces: mapSpaces(game).map((id) => viewSpace(game, id)),
    pieces: world.units.filter((unit) => unit.at !== 'gone').map((unit) => viewPiece(game, unit)),
    hand: handOf(game),
    inEffect: world.lasting.map(({ kind, id }) => ({ kind, id })),
    storyDiscard: [...world.storyDiscard],
    foreseen: askAll(game, 'foreseen', null),
    rumorsLeft: world.rumors?.stack.length ?? 0,
    research: world.research ? viewResearch(game) : null,
    decision: decision ? viewDecision(game, decision, resolving) : null,
    ending: viewEnding(game),
  };
}

export const viewOf = (state: GameState): View => viewGame(readerOf(state), state);

/** As `applyAction` for a well-formed action, with one view for each event: the table just after it. */
export function watchAction(state: GameState, action: Action): Outcome<{ views: View[] }> {
  const views: View[] = [];
  const outcome = applyWatched(state, action, (game) => views.push(viewGame(game)));
  return outcome.ok ? { ...outcome, views } : outcome;
}

export function watchNewGame(setup: Setup): { state: GameState; events: GameEvent[]; views: View[] } {
  const views: View[] = [];
  return { ...createWatched(setup, (game) => views.push(viewGame(game))), views };
}
