import { gameOn } from '../api/rule-set';
import { scenarioGame } from '../api/scenario/position';
import { ask } from '../kernel/dispatch';
import { clone } from '../kernel/json';
import { infectionOf } from '../rules/combat/blows';
import type { Combat, Shift } from '../rules/combat/combat-report';
import { describeFight, fightOf } from '../rules/combat/fight';
import { aim, describeShot } from '../rules/combat/gunfire';
import { uses } from '../rules/features';
import type { Position } from '../rules/position';
import { put, unitById } from '../rules/units';
import type { Setup, Unit } from '../rules/world';

export const STANCES = ['defend', 'attack', 'shoot'] as const;
export type Stance = (typeof STANCES)[number];

/** A unit that rolls against each Hit on it, and the faces that prevent one. */
export interface Protection {
  name: string;
  faces: number[];
}

export interface Bout {
  combat: Combat;
  infection: number;
  protections: Record<'fighter' | 'foe', Protection[]>;
}

/**
 * What the rules make of a fight or a shot between the units `fighter` and `foe` of a position, with its Event card in
 * force. A fight is on the fighter's space. `shifts` come from what is not laid out.
 */
export function describeBout(setup: Setup, position: Position, stance: Stance, shifts: Shift[]): Bout {
  const game = gameOn(clone(scenarioGame({ setup, position }).world));
  game.world.phase = stance === 'defend' ? 'zeds' : 'action';
  const [fighter, foe] = [unitById(game, 'fighter'), unitById(game, 'foe')];
  const protectionsOf = (unit: Unit) =>
    ask(game, 'protection', unit).map(({ name, value }) => ({ name, faces: value }));
  if (stance === 'shoot') {
    const combat = describeShot(game, { ...aim(fighter, foe), shifts });
    return { combat, infection: 0, protections: { fighter: [], foe: protectionsOf(foe) } };
  }
  put(game, foe, fighter.at);
  const fight = {
    ...fightOf({ space: fighter.at, foes: [foe], attacking: stance === 'attack', from: null }, fighter),
    shifts,
  };
  return {
    combat: describeFight(game, fight),
    infection: uses(game, 'infection') ? infectionOf(game, fight) : 0,
    protections: { fighter: protectionsOf(fighter), foe: protectionsOf(foe) },
  };
}
