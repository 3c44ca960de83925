import type * as z from 'zod/mini';
import type { Game, Standing } from '../../kernel/game';
import type { Shapes } from '../shapes';
import type { Place, UnitId } from '../words';

declare module '../../kernel/game' {
  interface Occasions {
    /** Zeds are in Town Center, having beaten its defenders if it was `defended`. */
    breach: { from: Place | null; defended: boolean };
    'no-chaos-left': { place: Place };
    'round-over': Record<never, never>;
    dawn: Record<never, never>;
  }

  interface Goal {
    /** Only in a mission. */
    terms?: Terms;
  }

  interface Standing {
    /** In place of `progress`, for a number that must stay within a limit. */
    gauge?: number | undefined;
    isFloor?: boolean | undefined;
  }

  interface RuleSet {
    aims: AimRules;
  }
}

declare module '../../kernel/world' {
  interface World {
    mission?: Mission;
  }
}

/** The fields of each kind of aim that a scenario can set. */
export interface AimFields {
  dawn: Record<never, never>;
}

interface AimHead<Is> {
  is: Is;
  /** In place of its own words. */
  say?: string;
  /** It fails the first time that it does not hold. */
  always?: boolean;
}

export type AimOf<Is extends keyof AimFields> = { [Kind in Is]: AimHead<Kind> & AimFields[Kind] }[Is];
export type Aim = AimOf<keyof AimFields>;

/**
 * Met for good as soon as it holds; met once all goals hold together; lost as soon as it does not hold;
 * judged when the time is up; or judged whenever the game is won, which may be sooner.
 */
export type When = 'any-time' | 'together' | 'throughout' | 'deadline' | 'end';

export interface Terms {
  aim: Aim;
  /** Its title without the author's words. */
  plain: string;
  when: When;
  /** The round in which the time is up, or null for dawn. */
  round: number | null;
}

export interface Measure {
  holds: boolean;
  /** Nothing can change that any more. */
  final?: boolean;
  progress?: Standing['progress'];
  /** Its number is not something to add to. */
  isGauge?: boolean;
  /** It counts what must not run short. */
  isFloor?: boolean;
}

export interface AimRule<Is extends keyof AimFields> {
  /** Without it, it is judged when the time is up. */
  when?: Extract<When, 'any-time' | 'throughout'>;
  fields(shapes: Shapes): Record<keyof AimFields[Is], z.core.$ZodType>;
  title(game: Game, aim: AimOf<Is>): string;
  measure(game: Game, aim: AimOf<Is>): Measure;
  /** Why no game from this position could be judged by it. */
  problem?(game: Game, aim: AimOf<Is>): string | false;
  /** What is left of it, for a copy of the game that starts counting again. */
  rest?(game: Game, aim: AimOf<Is>): AimOf<Is>;
}

export type AimRules = { [Is in keyof AimFields]?: AimRule<Is> };

export const MISHAPS = ['outbreak', 'hunger'] as const;
export type Mishap = (typeof MISHAPS)[number];

/** A scenario's own goals, in place of holding out until dawn. */
export interface Mission {
  /** Tells whoever shows the game which mission this is. */
  id?: string;
  /** All must hold at once. */
  goals: Aim[];
  sideGoals?: Aim[];
  /** They are judged as this round's Action Phase opens, or with `during` at any rest until it ends. Else at dawn. */
  round?: number;
  during?: boolean;
  /** What has happened that the table does not show. */
  past?: { saved: UnitId[]; mishaps: Mishap[]; broken: string[] };
}

export const pastOf = ({ world }: Game) => world.mission?.past ?? { saved: [], mishaps: [], broken: [] };
