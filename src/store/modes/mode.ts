import type * as z from 'zod/mini';
import type { Deal, Origin, Session } from '../session';

/** `sameCards`: it deals this very game, and not only another try at it. */
export type Link = { address: string; sameCards: boolean } | { problem: string };

/** What the Record keeps of a game besides its score. */
export interface Extras {
  stars?: number;
  /** Of a mode's games with one date, only the first counts. */
  day?: string;
}

/** A way to play: all that follows from a game's origin. Its file imports neither the open game nor the saves. */
export interface Mode<Own extends Origin = Origin> {
  id: Own['mode'];
  /** The heading of its games in the Record. */
  name: string;
  /** Stored for good: add fields, never change one. */
  origin: z.ZodMiniType<Own>;
  title(origin: Own): string;
  /** Its title says little, so a list adds when the game began. */
  dated?: true;
  /** Fetches what `deal` needs and is too large to come with the list of modes. Await it before dealing. */
  load?(): Promise<void>;
  /** Play, Try again, a link and Rate it all call this. A game that was laid out by hand has none. */
  deal?(origin: Own, seed: number): Deal;
  /** It offers Try again. */
  retries?: true;
  link?(origin: Own, seed: number): Link | Promise<Link>;
  /** Why its games cannot go into a link with their moves, for the players. */
  unsendable?: string;
  /** The origin of a game that came by link, where it matters who began it. */
  received?(origin: Own): Own;
  result?(origin: Own, session: Session): Extras;
  /** It keeps a record of its own, so its games have no result. */
  unrecorded?: true;
  /**
   * Called whenever a saved game that has ended is opened or changes, so it must bear repeating. `key` is the one that
   * it is stored under, which no copy shares.
   */
  onEnded?(origin: Own, session: Session, key: string): void | Promise<void>;
  /** Likewise for one that is marked as rewound, and before `onEnded`. A copy made by Play on has another `began`. */
  onRewound?(origin: Own, session: Session, key: string): void | Promise<void>;
}

export const defineMode = <Own extends Origin>(mode: Mode<Own>) => mode;

/** A game's origin, if it is of this mode. */
export const originIn = <Own extends Origin>(mode: Mode<Own>, origin?: Origin): Own | undefined =>
  origin?.mode === mode.id ? mode.origin.safeParse(origin).data : undefined;
