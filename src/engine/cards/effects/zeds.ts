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
} from '../../board/geography';
import { enter } from '../../board/movement';
import { roomFor } from '../../board/stacking';
import type { discard } from '../../combat/death';
import { shareHits } from '../../combat/hits';
import { chooseSpace, chooseUnit } from '../../core/choose';
import type { EventEffect } from '../../core/definitions';
import { rollTotal } from '../../core/dice';
import type { Flow, Game } from '../../core/game';
import { announce } from '../../core/listeners';
import { highest, removeOne } from '../../core/lists';
import { count } from '../../core/plural';
import { isInPlay, isOrdinaryCivilians, isOrdinaryZed, isSuperZed } from '../../core/roles';
import { whenSettled } from '../../core/settle';
import { fightersAt, hasZeds, inPlay, strengthOf, zedsAt } from '../../core/units';
import { isUsed, markUsed } from '../../core/uses';
import type { Place, RuleId, Track } from '../../core/words';
import type { Unit } from '../../core/world';
import { activateMob } from '../../round/advance';
import { drawZed, placeZed, spawnZed } from '../../round/spawn';
import { markUnit, UNIT_MARKERS } from '../../units/unit-markers';
import { recover } from '../../units/zeds/recovery';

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
    markUsed(game, 'phase', id);
    for (const zed of nearestFirst(inPlay(game, isSuperZed))) {
      const track = trackOf(zed.at);
      if (track && (yield* activateMob(game, [zed], id))) yield* announce(game, 'activated', { track, zeds: [zed] });
    }
    removeOne(game.world.used.phase, id);
  },
  hooks: {
    fightShift: (game, { foes, attacking }) => isUsed(game, 'phase', id) && !attacking && foes.some(isSuperZed) && -2,
  },
});

function* rise(game: Game, from: Place, halted: boolean, id: string): Flow {
  const zed = yield* drawZed(game);
  if (!zed) return;
  if (halted) zed.thisRound.push('halted');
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
