import { count } from '../../../kernel/english';
import type { Flow, Game } from '../../../kernel/game';
import { total } from '../../../kernel/lists';
import type { RuleId } from '../../../kernel/refusal';
import { report, tell } from '../../../kernel/report';
import { isNumbered, spacesOn, startOf, unitsOn, zedsOn } from '../../../rules/board/geography';
import { TRACK_NAMES } from '../../../rules/board/map';
import { addMarker, removeMarker } from '../../../rules/board/markers';
import type { Combat } from '../../../rules/combat/combat-report';
import { describeFight, fightOf, terrainShifts } from '../../../rules/combat/fight';
import { hit } from '../../../rules/combat/hits';
import { columnOf, EQUAL_COLUMN, resultOf, shiftedColumn } from '../../../rules/combat/tables';
import type { EventCard, EventEffect } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { raiseInfection } from '../../../rules/resources';
import { isFighter } from '../../../rules/roles';
import { extraDiceFor, rollDice } from '../../../rules/rolls';
import { spawnZed } from '../../../rules/round/spawn';
import { drawStory } from '../../../rules/round/story';
import { unitsAt } from '../../../rules/units';
import type { Place, Track } from '../../../rules/words';
import type { Unit } from '../../../rules/world';

export const nightAttack = (id: string, track: Track): EventEffect => ({
  phase: 'zeds',
  *atStart(game) {
    yield* raiseInfection(game, zedsOn(game, track).length, id);
    yield* spawnZed(game, startOf(track), id);
  },
  hooks: { cancelsTerrain: () => true },
});

export const nightAttackCard = (track: Track, card: Pick<EventCard, 'numbers' | 'pressure'>): EventCard => ({
  id: `${track}-night-attack`,
  title: `${TRACK_NAMES[track]} Night Attack`,
  act: 2,
  kind: 'normal',
  summary: `Each ${track} Zed adds 1 Infection, and a new Zed comes. Terrain helps no defender.`,
  text: `As the Zeds Phase starts, Infection rises by 1 for each Zed of any kind on the ${track} track, its Start space included, and then a new Zed comes to that Start space. No defender on any track has a Terrain shift in this phase.`,
  ...card,
  ...nightAttack(`${track}-night-attack`, track),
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
  const { twist: _ofFightsOnly, ...plain } = describeFight(game, fight);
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
  const dice = yield* rollDice(game, 2, { rule, purpose: 'Ambush', combat: true, unit, outcome });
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
