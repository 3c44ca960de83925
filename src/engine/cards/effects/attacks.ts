import { isNumbered, spacesOn, startOf, unitsOn, zedsOn } from '../../board/geography';
import { TRACK_NAMES } from '../../board/map';
import { addMarker, removeMarker } from '../../board/markers';
import { describeFight, fightOf, terrainShifts } from '../../combat/fight';
import { hit } from '../../combat/hits';
import { columnOf, EQUAL_COLUMN, resultOf, shiftedColumn } from '../../combat/tables';
import { chooseUnit } from '../../core/choose';
import type { Combat } from '../../core/combat-report';
import type { EventEffect } from '../../core/definitions';
import { extraDiceFor, rollDice } from '../../core/dice';
import type { Flow, Game } from '../../core/game';
import { total } from '../../core/lists';
import { count } from '../../core/plural';
import { report, tell } from '../../core/report';
import { raiseInfection } from '../../core/resources';
import { isFighter } from '../../core/roles';
import { unitsAt } from '../../core/units';
import type { Place, RuleId, Track } from '../../core/words';
import type { Unit } from '../../core/world';
import { spawnZed } from '../../round/spawn';
import { drawStory } from '../../round/story';

export const nightAttack = (id: string, track: Track): EventEffect => ({
  phase: 'zeds',
  *atStart(game) {
    yield* raiseInfection(game, zedsOn(game, track).length, id);
    yield* spawnZed(game, startOf(track), id);
  },
  hooks: { cancelsTerrain: () => true },
});

export const defensesFail = (id: string): EventEffect => ({
  phase: 'zeds',
  hooks: {
    cancelsTerrain: () => true,
    *zedsEntered(game, { space }) {
      removeMarker(game, space, 'barricade', id);
    },
  },
});

export const doubleChaos: EventEffect = { phase: 'zeds', untilRoundEnds: true, hooks: { extraChaos: () => 1 } };

/** A fight against nobody: the Equal column, Terrain alone, and only the fighter's Hits. */
function describeAmbush(game: Game, unit: Unit): Combat {
  const fight = fightOf({ space: unit.at, foes: [], attacking: false, from: null }, unit);
  const shifts = terrainShifts(game, fight);
  const column = shiftedColumn(EQUAL_COLUMN, shifts);
  const plain = describeFight(game, fight);
  // Nobody retreats, so coming out unhurt is all there is to win.
  const results = columnOf('hand-to-hand', column).map(({ taken }) => ({
    dealt: 0,
    taken,
    foesLose: taken === 0,
  }));
  return {
    ...plain,
    foeStrength: plain.strength,
    startColumn: EQUAL_COLUMN,
    shifts,
    column,
    results,
    extraDice: extraDiceFor(game, unit),
  };
}

function* ambushOn(game: Game, track: Track, rule: RuleId): Flow {
  const exposed = unitsOn(game, spacesOn(track).filter(isNumbered)).filter(isFighter);
  const unit = yield* chooseUnit(game, { rule, prompt: 'Who is ambushed?' }, exposed, (unit) => ({
    combat: describeAmbush(game, unit),
  }));
  if (!unit) return tell(game, rule, `Nobody is on the ${TRACK_NAMES[track]} track to ambush.`);
  unit.defiant = false;
  const combat = describeAmbush(game, unit);
  report(game, rule, { type: 'combat', combat }, [unit]);
  const outcome = (sum: number) => `${count(resultOf(combat, sum).taken, 'Hit')} taken`;
  const dice = yield* rollDice(game, 2, { rule, purpose: 'Ambush', unit, outcome });
  const result = resultOf(combat, total(dice));
  report(game, rule, { type: 'combat-result', combat, dice, result }, [unit]);
  yield* hit(game, unit, result.taken, rule);
}

export const ambush = (id: string): EventEffect => ({
  phase: 'zeds',
  atStart: (game) => drawStory(game, 'The ambush', (track) => ambushOn(game, track, id)),
});

/** Closes a space and hits everything on it. */
export function* blast(game: Game, space: Place, hits: number, rule: RuleId): Flow {
  addMarker(game, space, 'no-entry', rule);
  for (const unit of unitsAt(game, space)) if (unit.at === space) yield* hit(game, unit, hits, rule);
}
