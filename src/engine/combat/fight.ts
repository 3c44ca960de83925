import { placeName } from '../board/map';
import { terrainOf } from '../board/terrain';
import { chooseUnit } from '../core/choose';
import type { Combat, CombatResult, Shift } from '../core/combat-report';
import { extraDiceFor } from '../core/dice';
import type { Flow, Game } from '../core/game';
import { ask, askAll, askTotal } from '../core/listeners';
import { NONE } from '../core/lists';
import { count } from '../core/plural';
import { stillAt, strengthOf, strengthOfAll } from '../core/units';
import type { Place } from '../core/words';
import type { Unit } from '../core/world';
import { asShifts, columnOf, fightColumn, shiftedColumn } from './tables';

/** Two sides that have met. `friends` use the players' side of the table: fighters, or Looters who meet Zeds. */
export interface Encounter {
  space: Place;
  friends: readonly Unit[];
  foes: readonly Unit[];
  /** Whether the friends are the attackers. */
  attacking: boolean;
  /** Where the attackers came from, unless they were placed. */
  from: Place | null;
}

export interface Fight extends Omit<Encounter, 'friends'> {
  fighter: Unit;
  /** Gained for this fight only. */
  shifts: Shift[];
  /** What cards and abilities have done to this fight, by their ids. */
  notes: string[];
  /** Who is spared the roll: the fighter alone, or everyone on the space. */
  avoided: 'alone' | 'together' | null;
  /** Nobody retreats. */
  standoff: boolean;
}

export function fightOf(encounter: Omit<Encounter, 'friends'>, fighter: Unit): Fight {
  const { space, foes, attacking, from } = encounter;
  return { space, foes, attacking, from, fighter, shifts: [], notes: [], avoided: null, standoff: false };
}

export function terrainShifts(game: Game, fight: Fight): Shift[] {
  if (fight.attacking) return [];
  const best = terrainOf(game, fight.space);
  const shifts = [...(best ? [best] : []), ...asShifts(ask(game, 'cover', fight))];
  const [cancelled] = shifts.length ? ask(game, 'cancelsTerrain', fight) : NONE;
  return cancelled ? [{ rule: cancelled.rule, name: `${cancelled.name}: no Terrain`, by: 0 }] : shifts;
}

export function describeFight(game: Game, fight: Fight): Combat {
  const foes = stillAt(fight.foes, fight.space);
  const strength = strengthOf(game, fight.fighter);
  const foeStrength = strengthOfAll(game, foes);
  const startColumn = fightColumn(strength, foeStrength);
  const shifts = [...terrainShifts(game, fight), ...asShifts(ask(game, 'fightShift', fight)), ...fight.shifts];
  const column = shiftedColumn(startColumn, shifts);
  const extraHits = askTotal(game, 'extraHits', fight);
  const verdicts = askAll(game, 'verdict', fight);
  const unharmed = ask(game, 'unharmed', fight).length > 0;
  return {
    kind: 'hand-to-hand',
    space: fight.space,
    fighter: fight.fighter.id,
    foes: foes.map((foe) => foe.id),
    attacking: fight.attacking,
    strength,
    foeStrength,
    startColumn,
    shifts,
    column,
    extraDice: extraDiceFor(game, fight.fighter, fight),
    results: columnOf('hand-to-hand', column).map(({ dealt, taken, foesLose }) => ({
      dealt: dealt + extraHits,
      taken: unharmed ? 0 : taken,
      foesLose: verdicts.length ? verdicts.includes('fighter') : foesLose,
    })),
  };
}

export const sayResult = ({ dealt, taken, foesLose }: CombatResult): string =>
  `${foesLose ? 'Won' : 'Lost'}: ${count(dealt, 'Hit')} dealt, ${taken} taken`;

export function* pickFighter(game: Game, encounter: Encounter): Flow<Fight | undefined> {
  const { space, attacking } = encounter;
  const fighter = yield* chooseUnit(
    game,
    { rule: 'fight.attack', prompt: `Who ${attacking ? 'attacks at' : 'defends'} ${placeName(space)}?`, space },
    stillAt(encounter.friends, space),
    (unit) => ({ combat: describeFight(game, fightOf(encounter, unit)) }),
  );
  return fighter && fightOf(encounter, fighter);
}
