import { ask, askAll, askFirst, askTotal } from '../../kernel/dispatch';
import { count } from '../../kernel/english';
import type { Flow, Game } from '../../kernel/game';
import { placeName } from '../board/map';
import { terrainOf } from '../board/terrain';
import { chooseUnit } from '../questions';
import { extraDiceFor } from '../rolls';
import { stillAt, strengthOf, strengthOfAll } from '../units';
import type { Unit } from '../world';
import type { Combat, CombatResult, Shift } from './combat-report';
import type { Encounter, Fight } from './sides';
import { asShifts, columnOf, fightColumn, shiftedColumn, twisted } from './tables';

export function fightOf(encounter: Omit<Encounter, 'friends'>, fighter: Unit): Fight {
  const { space, foes, attacking, from } = encounter;
  return { space, foes, attacking, from, fighter, shifts: [], notes: {}, avoided: null, standoff: false };
}

export function terrainShifts(game: Game, fight: Fight): Shift[] {
  if (fight.attacking) return [];
  const best = terrainOf(game, fight.space);
  const shifts = [...(best ? [best] : []), ...asShifts(ask(game, 'cover', fight))];
  const [cancelled] = shifts.length ? ask(game, 'cancelsTerrain', fight) : [];
  return cancelled ? [{ rule: cancelled.rule, name: `${cancelled.name}: no Terrain`, by: 0 }] : shifts;
}

export function describeFight(game: Game, fight: Fight): Combat {
  const foes = stillAt(fight.foes, fight.space);
  const strength = strengthOf(game, fight.fighter) + askTotal(game, 'fightStrength', fight);
  const foeStrength = strengthOfAll(game, foes);
  const startColumn = askFirst(game, 'startColumn', fight) ?? fightColumn(strength, foeStrength);
  const shifts = [...terrainShifts(game, fight), ...asShifts(ask(game, 'fightShift', fight)), ...fight.shifts].filter(
    (shift) => !askFirst(game, 'ignoresShift', { fight, shift }),
  );
  const column = shiftedColumn(startColumn, shifts);
  const extraHits = askTotal(game, 'extraHits', fight);
  const verdicts = askAll(game, 'verdict', fight);
  const unharmed = ask(game, 'unharmed', fight).length > 0;
  const twist = { extraHits, unharmed, foesLose: verdicts.length ? verdicts.includes('fighter') : null };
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
    extraDice: extraDiceFor(game, fight.fighter, { fight }),
    results: columnOf('hand-to-hand', column).map((result) => twisted(result, twist)),
    twist,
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
