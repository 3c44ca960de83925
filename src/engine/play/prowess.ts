import { describeFight, fightOf } from '../combat/fight';
import { aim, bulletsFor, describeShot, noShot } from '../combat/gunfire';
import { clone } from '../core/clone';
import type { Game } from '../core/game';
import { askAll, askTotal } from '../core/listeners';
import { total } from '../core/lists';
import { isFighter, isZed } from '../core/roles';
import { createUnit, fullSideHits, hitsToKill, kindOf, put, strengthOf } from '../core/units';
import type { Sides } from '../core/words';
import type { Unit } from '../core/world';
import { blankWorld } from '../round/blank-world';
import { gameOn } from '../rule-set';
import { rumorsThatAre } from '../rumors/whereabouts';

/** What a unit is worth in combat with its markers and items, measured against a plain opponent on open ground. */
export interface Prowess {
  /** The same for units of equal prowess. */
  name: string;
  strength: Sides;
  /** The Hits that turn it, and that kill it. */
  turnsAt: number;
  diesAt: number;
  move: number;
  /** The ids of its traits, abilities and markers. */
  knacks: string[];
  characterActions: number;
  attackShift: number;
  defenceShift: number;
  extraHits: number;
  alwaysWins: boolean;
  ignoresTerrain: boolean;
  /** The rise in Infection from a fight. */
  infection: number;
  /** The chance that a Hit is prevented. */
  guard: number;
  /** For each side, the Gunfire column at each range. */
  guns: [number[], number[]];
  ammoPerShot: number;
}

const FIELD = 'forest-1';
const RANGES = ['forest-2', 'forest-3', 'forest-4'];

function measure({ world, rules }: Game, original: Unit, items: string[], name: string): Prowess {
  const unit: Unit = { ...clone(original), at: FIELD, hits: 0, coma: false, thisRound: ['fired'] };
  const game = gameOn({
    ...blankWorld(world.setup, rules),
    units: [unit],
    serial: world.serial,
    rumors: { stack: [], out: Object.fromEntries(items.map((item) => [item, { is: 'held', on: unit.id }])) },
    research: clone(world.research),
  });
  const rival = createUnit(game, isZed(unit) ? 'civilians' : 'zed', [4, 4]);
  put(game, rival, FIELD);
  const [fighter, zed] = isZed(unit) ? [rival, unit] : [unit, rival];
  const fight = (attacking: boolean) => fightOf({ space: FIELD, foes: [zed], attacking, from: null }, fighter);
  const shift = (attacking: boolean) => total(describeFight(game, fight(attacking)).shifts.map(({ by }) => by));
  const bySide = <Value>(read: () => Value): [Value, Value] => {
    const full = read();
    unit.hits = fullSideHits(game, unit);
    const reduced = read();
    unit.hits = 0;
    return [full, reduced];
  };
  const columns = () =>
    RANGES.flatMap((space) => {
      put(game, rival, space);
      return isFighter(unit) && !noShot(game, unit, rival) ? [describeShot(game, aim(unit, rival)).column] : [];
    });
  const { move, traits, abilities } = kindOf(game, unit);
  const rises = askAll(game, 'fightInfection', fight(false));
  return {
    name,
    strength: bySide(() => strengthOf(game, unit)),
    turnsAt: fullSideHits(game, unit),
    diesAt: hitsToKill(game, unit),
    move,
    knacks: [...traits, ...abilities.map(({ id }) => id), ...unit.markers],
    characterActions: abilities.filter(({ kind }) => kind === 'character-action').length,
    attackShift: shift(true),
    defenceShift: shift(false),
    extraHits: askTotal(game, 'extraHits', fight(false)),
    alwaysWins: askAll(game, 'verdict', fight(false)).length > 0,
    ignoresTerrain: askAll(game, 'cancelsTerrain', fight(false)).length > 0,
    infection: rises.includes(0) ? 0 : Math.max(1, ...rises),
    guard: 1 - askAll(game, 'protection', unit).reduce((lands, faces) => lands * (1 - faces.length / 6), 1),
    guns: bySide(columns),
    ammoPerShot: bulletsFor(game, unit).ammo ?? 0,
  };
}

const measured = new Map<string, Prowess>();

export function prowessOf(game: Game, unit: Unit): Prowess {
  const { research } = game.world;
  const items = isFighter(unit) ? rumorsThatAre(game, 'held', unit.id) : [];
  const science = research ? `${research.parts} ${research.antidote} ${research.revealed.at(-1)}` : '';
  const name = `${unit.is} ${unit.strength[0]} ${unit.strength[1]} ${unit.markers.join()} ${items.join()} ${science}`;
  const prowess = measured.get(name) ?? measure(game, unit, items, name);
  measured.set(name, prowess);
  return prowess;
}
