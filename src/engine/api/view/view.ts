import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { must, total } from '../../kernel/lists';
import type { GameState } from '../../kernel/world';
import { PACKS } from '../../packs/all-packs';
import { distanceOf, isNamed, mapSpaces, zedsOn } from '../../rules/board/geography';
import { SPACES } from '../../rules/board/map';
import { markersAt } from '../../rules/board/markers';
import { mountOf } from '../../rules/board/riding';
import { phasesOf } from '../../rules/features';
import { timeLeft } from '../../rules/missions/deadline';
import { isFighter, isFoe } from '../../rules/roles';
import { currentCard, currentNumbers } from '../../rules/round/current-event';
import { epilogueOf } from '../../rules/round/epilogue';
import { scoreLines } from '../../rules/round/score';
import { handOf } from '../../rules/round/story';
import { isReduced, kindOf, nameOf, strengthOf } from '../../rules/units';
import type { EndingView, EventFace, Piece, SpaceView, View } from '../../rules/view';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { gameOn } from '../rule-set';
import { viewDecision } from './decision-view';

const PACK_VIEWS = PACKS.flatMap(({ view }) => view ?? []);

function viewPiece(game: Game, unit: Unit): Piece {
  const kind = kindOf(game, unit);
  const owner = game.world.owners.indexOf(unit.id);
  const piece = {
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
    mount: mountOf(game, unit)?.id ?? null,
    status: askAll(game, 'status', unit),
    owner: owner < 0 ? null : owner,
  } satisfies Partial<Piece>;
  return Object.assign(piece, ...PACK_VIEWS.map((view) => view.piece?.(game, unit)));
}

function viewSpace(game: Game, id: Place): SpaceView {
  const { name, kind, track, number } = must(SPACES.get(id), id);
  const space = {
    id,
    name,
    kind,
    track,
    number,
    named: isNamed(game, id),
    markers: [...markersAt(game, id)],
  } satisfies Partial<SpaceView>;
  return Object.assign(space, ...PACK_VIEWS.map((view) => view.space?.(game, id)));
}

function viewEvent(game: Game): EventFace {
  const card = currentCard(game);
  const { refugeeMoves, outbreak, eat, zeds, actions } = currentNumbers(game);
  return {
    id: card?.id ?? null,
    title: card?.title ?? 'A quiet hour',
    summary: card ? (game.rules.summaries[card.id] ?? card.summary) : 'No effect.',
    phase: card?.phase ?? null,
    refugeeMoves,
    outbreak,
    eat,
    zeds: [...zeds],
    actions,
    skips: [...(card?.skips ?? [])],
  };
}

function viewEnding(game: Game): EndingView | null {
  if (!game.world.ending) return null;
  const lines = scoreLines(game);
  const score = total(lines.map((line) => line.points));
  return { ...game.world.ending, lines, score, epilogue: epilogueOf(game, score) };
}

export function viewGame(game: Game, { decision, resolving }: Partial<GameState> = {}): View {
  const { world, rules } = game;
  const { level, length, players, modules, houseRules } = world.setup;
  const table = {
    level,
    lacks: [...rules.lacks],
    phases: phasesOf(game),
    summaries: { ...rules.summaries },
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
    decision: decision ? viewDecision(game, decision, resolving) : null,
    goals: rules.goalsOf(game).map(({ judge, ...goal }) => ({ ...goal, ...judge(game) })),
    timeLeft: world.mission ? timeLeft(game, world.mission) : null,
    ending: viewEnding(game),
  } satisfies Partial<View>;
  return Object.assign(table, ...PACK_VIEWS.map((view) => view.table?.(game)));
}

export const viewOf = (state: GameState): View => viewGame(gameOn(state.world), state);
