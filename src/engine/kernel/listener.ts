import type { Flow, Game, Listener, Moments, Queries } from './game';
import type { RuleId } from './refusal';

type QueryHooks<Self> = {
  [Name in keyof Queries]?: (game: Game, subject: Queries[Name][0], self: Self) => Queries[Name][1] | false | undefined;
};

type MomentHooks<Self> = {
  [Name in keyof Moments]?: (game: Game, subject: Moments[Name], self: Self) => Flow;
};

/** `Self` is whatever owns them, such as the unit that has an ability. */
export type Hooks<Self = null> = QueryHooks<Self> & MomentHooks<Self>;

interface Source {
  id: RuleId;
  title: string;
}

function* inTurn<Self>(owners: readonly Self[], flowOf: (self: Self) => Flow | undefined): Flow {
  for (const self of owners) yield* flowOf(self) ?? [];
}

/** Hooks that run once for each of their owners in play. */
export function listenFor<Self>(source: Source, hooks: Hooks<Self>, owners: (game: Game) => readonly Self[]): Listener {
  const queries: QueryHooks<Self> = hooks;
  const moments: MomentHooks<Self> = hooks;
  return {
    hears: Object.keys(hooks),
    isOnTable: () => true,
    isInPlay: (game) => owners(game).length > 0,
    answer(game, name, subject, answers) {
      for (const self of owners(game)) {
        const value = queries[name]?.(game, subject, self);
        if (value !== undefined && value !== false) answers.push({ rule: source.id, name: source.title, value });
      }
    },
    react: (game, name, subject) => inTurn(owners(game), (self) => moments[name]?.(game, subject, self)),
  };
}

const [ONCE, NEVER] = [[null], []];

export const listen = (source: Source, hooks: Hooks, isActive?: (game: Game) => boolean): Listener =>
  listenFor(source, hooks, (game) => (!isActive || isActive(game) ? ONCE : NEVER));
