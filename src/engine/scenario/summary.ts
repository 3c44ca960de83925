import { mapSpaces } from '../board/geography';
import { markersAt } from '../board/markers';
import { NONE } from '../core/lists';
import { actionsLeft } from '../core/resources';
import { isSuperZed } from '../core/roles';
import { inPlay, unitById, zedsAt } from '../core/units';
import type { GameState } from '../core/world';
import { readerOf } from '../play/game-state';
import { RUMORS } from '../rumors/all-rumors';
import type { Whereabouts } from '../rumors/whereabouts';
import { whereIs } from '../rumors/whereabouts';

const sayWhereabouts = (where?: Whereabouts): string =>
  !where ? 'stack' : where.on ? `${where.is}:${where.on}` : where.is;

const tabulate = <Value>(keys: Iterable<string>, value: (key: string) => Value): Record<string, Value> =>
  Object.fromEntries([...keys].map((key) => [key, value(key)]));

/** The object whose paths a scenario's `expect` reads. It shows face-down rumors, so it is not for the UI. */
export function summarize(state: GameState) {
  const game = readerOf(state);
  const { round, phase, supplies, ammo, infection, refugeeMoves, chaosPool, ending, hand, rumors, research } =
    state.world;
  return {
    round,
    phase,
    supplies,
    ammo,
    infection,
    refugeeMoves,
    chaosPool,
    superZeds: inPlay(game, isSuperZed).length,
    actions: actionsLeft(state.world),
    outcome: ending?.outcome ?? 'playing',
    units: tabulate(game.byId.keys(), (id) => {
      const { is, at, hits, side, defiant, coma } = unitById(game, id);
      return { is, at, hits, ...(side && { side }), defiant, coma };
    }),
    zeds: tabulate(mapSpaces(game), (space) => zedsAt(game, space).length),
    markers: tabulate(mapSpaces(game), (space) => markersAt(game, space).toSorted()),
    rumors: tabulate(rumors ? RUMORS.keys() : NONE, (id) => sayWhereabouts(whereIs(game, id))),
    hand: hand.toSorted(),
    research: { current: research?.revealed.at(-1) ?? null },
  };
}

export type Summary = ReturnType<typeof summarize>;

/** The value at a path such as `units.wh-cargo.at`, or undefined. */
export const valueAt = (summary: Summary, path: string): unknown =>
  path.split('.').reduce<unknown>((value, key) => Object.getOwnPropertyDescriptor(value ?? {}, key)?.value, summary);
