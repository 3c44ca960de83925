import { gameOn } from '../api/rule-set';
import { askAll, askFirst, askTotal } from '../kernel/dispatch';
import type { Game, RuleSet } from '../kernel/game';
import { clone } from '../kernel/json';
import { total } from '../kernel/lists';
import { isBuilder } from '../rules/actions/barricade';
import { forageDiceOf } from '../rules/actions/forage';
import { describeFight, fightOf } from '../rules/combat/fight';
import { aim, bulletsFor, describeShot, noShot } from '../rules/combat/gunfire';
import type { Knack } from '../rules/definitions';
import { uses } from '../rules/features';
import { isFighter, isZed } from '../rules/roles';
import { blankWorld } from '../rules/round/blank-world';
import { keepsOrder } from '../rules/round/organization-phase';
import { createUnit, fullSideHits, hitsToKill, kindOf, put, strengthOf } from '../rules/units';
import type { Sides } from '../rules/words';
import type { Unit } from '../rules/world';

/** What a unit is worth in combat with its markers and items, measured against a plain opponent on open ground. */
export interface Prowess extends Required<Omit<Knack, 'grants'>> {
  /** The same for units of one kind and equal prowess. */
  name: string;
  /** The id of its `UnitKind`. */
  kind: string;
  strength: Sides;
  /** The Hits that turn it, and that kill it. */
  turnsAt: number;
  diesAt: number;
  move: number;
  /** The ids of the abilities that give an Action to itself, and to Civilians. */
  ownAction: string | undefined;
  leadership: string | undefined;
  passesChaos: boolean;
  actsInChaos: boolean;
  restoresOrder: boolean;
  builds: boolean;
  forageDice: number;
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
  suppliesPerShot: number;
}

const FIELD = 'forest-1';
const RANGES = ['forest-2', 'forest-3', 'forest-4'];

function measure({ world, rules }: Game, original: Unit): Prowess {
  const unit: Unit = { ...clone(original), at: FIELD, hits: 0, coma: false, thisRound: { fired: true } };
  const game = gameOn({
    ...blankWorld(world.setup, rules),
    units: [unit],
    serial: world.serial,
    ...Object.fromEntries(rules.packs.flatMap(({ state }) => (state ? [[state.key, clone(world[state.key])]] : []))),
  });
  const rival = createUnit(game, isZed(unit) ? 'civilians' : 'zed', [4, 4]);
  put(game, rival, FIELD);
  const [fighter, zed] = isZed(unit) ? [rival, unit] : [unit, rival];
  const fight = (attacking: boolean) => fightOf({ space: FIELD, foes: [zed], attacking, from: null }, fighter);
  const shift = (attacking: boolean) =>
    total(describeFight(game, fight(attacking)).shifts.map(({ rule, by }) => (rule === 'board.terrain' ? 0 : by)));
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
  const { move, abilities } = kindOf(game, unit);
  const knacks = [...abilities, ...unit.markers.map((id) => rules.markers.get(id))].map((one) => one?.knack);
  const granting = (whom: Knack['grants']) => abilities.find(({ knack }) => knack?.grants === whom)?.id;
  const inChaos = askFirst(game, 'bravesChaos', unit);
  const rises = askAll(game, 'fightInfection', fight(false));
  const prowess = {
    kind: unit.is,
    strength: bySide(() => strengthOf(game, unit)),
    turnsAt: fullSideHits(game, unit),
    diesAt: hitsToKill(game, unit),
    move,
    rerolls: knacks.some((knack) => knack?.rerolls),
    sneaks: knacks.some((knack) => knack?.sneaks),
    stalls: knacks.some((knack) => knack?.stalls),
    fast: knacks.some((knack) => knack?.fast),
    delivers: knacks.some((knack) => knack?.delivers),
    ambush: Math.max(0, ...knacks.map((knack) => knack?.ambush ?? 0)),
    ownAction: granting('self'),
    leadership: granting('civilians'),
    passesChaos: inChaos === 'passes' || inChaos === 'ignores',
    actsInChaos: inChaos === 'acts' || inChaos === 'ignores',
    restoresOrder: keepsOrder(game, unit),
    builds: isBuilder(game, unit),
    forageDice: forageDiceOf(game, unit),
    characterActions: abilities.filter(({ kind }) => kind === 'character-action').length,
    attackShift: shift(true),
    defenceShift: shift(false),
    extraHits: askTotal(game, 'extraHits', fight(false)),
    alwaysWins: askAll(game, 'verdict', fight(false)).length > 0,
    ignoresTerrain: askAll(game, 'cancelsTerrain', fight(false)).length > 0,
    infection: rises.includes(0) || !uses(game, 'infection') ? 0 : Math.max(1, ...rises),
    guard: 1 - askAll(game, 'protection', unit).reduce((lands, faces) => lands * (1 - faces.length / 6), 1),
    guns: bySide(columns),
    suppliesPerShot: bulletsFor(game, unit).supplies ?? 0,
    ammoPerShot: bulletsFor(game, unit).ammo ?? 0,
  };
  return { name: JSON.stringify(prowess), ...prowess };
}

/** By rule set, since the same counter can do less at a lower level. */
const measured = new WeakMap<RuleSet, Map<string, Prowess>>();

export function prowessOf(game: Game, unit: Unit): Prowess {
  const known = measured.get(game.rules) ?? new Map<string, Prowess>();
  const gear = [...unit.markers, ...askAll(game, 'equipment', unit)];
  const counter = kindOf(game, unit).strength?.every((side, index) => side === unit.strength[index])
    ? unit.is
    : `${unit.is} ${unit.strength[0]} ${unit.strength[1]}`;
  const key = gear.length > 0 ? `${counter} ${gear}` : counter;
  let prowess = known.get(key);
  if (!prowess) {
    prowess = measure(game, unit);
    measured.set(game.rules, known.set(key, prowess));
  }
  return prowess;
}
