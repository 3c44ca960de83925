import type { Game } from '../../kernel/game';
import { PACKS } from '../../packs/all-packs';
import { mapSpaces } from '../../rules/board/geography';
import { markersAt } from '../../rules/board/markers';
import type { Summary, UnitSummary } from '../../rules/position';
import { actionsLeft } from '../../rules/resources';
import { isSuperZed } from '../../rules/roles';
import { inPlay, unitById, zedsAt } from '../../rules/units';
import type { Unit } from '../../rules/world';

const tabulate = <Value>(keys: Iterable<string>, value: (key: string) => Value): Record<string, Value> =>
  Object.fromEntries([...keys].map((key) => [key, value(key)]));

function summarizeUnit(unit: Unit): UnitSummary {
  const { is, at, hits, defiant, coma } = unit;
  return Object.assign({ is, at, hits, defiant, coma }, ...PACKS.map(({ summary }) => summary?.unit?.(unit)));
}

export function summaryOf(game: Game): Summary {
  const { round, phase, supplies, ammo, infection, refugeeMoves, chaosPool, ending, hand } = game.world;
  const base = {
    round,
    phase,
    supplies,
    ammo,
    infection,
    refugeeMoves,
    chaosPool,
    superZeds: inPlay(game, isSuperZed).length,
    actions: actionsLeft(game.world),
    outcome: ending?.outcome ?? 'playing',
    units: tabulate(game.byId.keys(), (id) => summarizeUnit(unitById(game, id))),
    zeds: tabulate(mapSpaces(game), (space) => zedsAt(game, space).length),
    markers: tabulate(mapSpaces(game), (space) => markersAt(game, space).toSorted()),
    hand: hand.toSorted(),
  } satisfies Partial<Summary>;
  return Object.assign(base, ...PACKS.map(({ summary }) => summary?.table?.(game)));
}

/** The value at a path such as `units.zed-1.at`, or undefined. */
export const valueAt = (summary: Summary, path: string): unknown =>
  path.split('.').reduce<unknown>((value, key) => Object.getOwnPropertyDescriptor(value ?? {}, key)?.value, summary);
