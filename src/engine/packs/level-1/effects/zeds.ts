import { whenSettled } from '../../../kernel/consequences';
import { announce } from '../../../kernel/dispatch';
import { count } from '../../../kernel/english';
import type { Flow, Game } from '../../../kernel/game';
import { highest } from '../../../kernel/lists';
import type { RuleId } from '../../../kernel/refusal';
import {
  isTown,
  isUnderground,
  isVillage,
  nearestFirst,
  onOrAdjacent,
  startOf,
  startSpaces,
  trackOf,
  trackSpaces,
} from '../../../rules/board/geography';
import { enter } from '../../../rules/board/movement';
import { roomFor } from '../../../rules/board/stacking';
import type { discard } from '../../../rules/combat/death';
import { shareHits } from '../../../rules/combat/hits';
import type { EventEffect } from '../../../rules/definitions';
import { chooseSpace, chooseUnit } from '../../../rules/questions';
import { isInPlay, isOrdinaryCivilians, isOrdinaryZed, isSuperZed } from '../../../rules/roles';
import { rollTotal } from '../../../rules/rolls';
import { activateMob } from '../../../rules/round/advance';
import { drawZed, placeZed, spawnZed } from '../../../rules/round/spawn';
import { fightersAt, hasZeds, inPlay, strengthOf, strongestFirst, zedsAt } from '../../../rules/units';
import type { Place, Track } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { markUnit, UNIT_MARKERS } from '../unit-markers';
import { recover } from './recovery';

declare module '../../../rules/world' {
  interface PhaseNotes {
    superZedsAdvancing?: boolean;
  }
}

export function* zedOnEveryStart(game: Game, rule: RuleId): Flow {
  for (const start of startSpaces(game)) yield* spawnZed(game, start, rule);
}

export const strongestOrdinaryZeds = (game: Game): Unit[] =>
  highest(inPlay(game, isOrdinaryZed), (zed) => strengthOf(game, zed));

export function* markZed(game: Game, zeds: readonly Unit[], marker: string, rule: RuleId): Flow<Unit | undefined> {
  const prompt = `Which Zed gets the ${UNIT_MARKERS.get(marker)?.title} marker?`;
  const zed = yield* chooseUnit(game, { rule, prompt }, zeds);
  if (zed) markUnit(game, zed, marker, rule);
  return zed;
}

/** A new Zed on one Start space, then a marker for the strongest ordinary Zed anywhere. */
export const upgradeZed = (id: string, track: Track, marker: string) =>
  function* (game: Game): Flow {
    yield* spawnZed(game, startOf(track), id);
    yield* markZed(game, strongestOrdinaryZeds(game), marker, id);
  };

/** A new ordinary Zed takes an old one's place. It is drawn before the old one leaves. */
export function* replaceZed(game: Game, old: Unit, remove: typeof discard, rule: RuleId, hits = 0): Flow {
  if (!isInPlay(old)) return;
  const fresh = yield* drawZed(game);
  if (!fresh) return;
  const space = old.at;
  remove(game, old, rule);
  fresh.hits = hits;
  if (roomFor(game, fresh, space) > 0) enter(game, fresh, space, rule);
  else yield* placeZed(game, fresh, space, rule);
}

export const zedSpaces = (game: Game): Place[] => trackSpaces(game).filter((space) => hasZeds(game, space));

/** The players pick a mob, then roll for the Hits that it takes. */
export function* airStrike(
  game: Game,
  spaces: readonly Place[],
  dice: number,
  hitsOf: (sum: number) => number,
  rule: RuleId,
): Flow {
  const targets = spaces.filter((space) => !isUnderground(space));
  const space = yield* chooseSpace(game, { rule, prompt: 'Which Zeds does the strike hit?' }, targets);
  if (!space) return;
  const sum = yield* rollTotal(game, dice, { rule, purpose: 'Strike', outcome: (sum) => count(hitsOf(sum), 'Hit') });
  yield* shareHits(game, zedsAt(game, space), hitsOf(sum), rule);
}

/** Zeds on or next to an unguarded Town space or Village recover 1 Hit. */
export const feeding = (id: string, feeds: (zed: Unit) => boolean): EventEffect => ({
  phase: 'zeds',
  *atStart(game) {
    const isLarder = (space: Place) => (isTown(space) || isVillage(space)) && fightersAt(game, space).length === 0;
    for (const zed of inPlay(game, feeds)) if (onOrAdjacent(game, zed.at).some(isLarder)) recover(game, zed, id);
  },
});

export const superZedsAdvance = (id: string): EventEffect => ({
  phase: 'action',
  *atEnd(game) {
    game.world.thisPhase.superZedsAdvancing = true;
    for (const zed of nearestFirst(inPlay(game, isSuperZed))) {
      const track = trackOf(zed.at);
      if (track && (yield* activateMob(game, [zed], id))) yield* announce(game, 'activated', { track, zeds: [zed] });
    }
    delete game.world.thisPhase.superZedsAdvancing;
  },
  hooks: {
    fightShift: (game, { foes, attacking }) =>
      game.world.thisPhase.superZedsAdvancing && !attacking && foes.some(isSuperZed) && -2,
  },
});

function* rise(game: Game, from: Place, halted: boolean, id: string): Flow {
  const zed = yield* drawZed(game);
  if (!zed) return;
  if (halted) zed.thisRound.halted = true;
  yield* placeZed(game, zed, from, id);
}

/** Ordinary Civilians who fall on a track come back as Zeds. */
export const civiliansRise = (id: string, { halted }: { halted: boolean }): EventEffect => ({
  phase: 'zeds',
  untilRoundEnds: true,
  hooks: {
    *fallen(game, { unit, from }) {
      if (!isOrdinaryCivilians(unit) || !trackOf(from)) return;
      yield* whenSettled(game, () => rise(game, from, halted, id));
    },
  },
});

/** Each Zed on these spaces, in their order, for as long as it is still where it began. */
export function* eachZedOn(game: Game, spaces: readonly Place[], act: (zed: Unit) => Flow): Flow {
  const zeds = spaces.flatMap((space) => strongestFirst(game, zedsAt(game, space)).map((zed) => ({ zed, space })));
  for (const { zed, space } of zeds) if (zed.at === space) yield* act(zed);
}
