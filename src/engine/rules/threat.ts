import type { Action } from '../kernel/action';
import { announce } from '../kernel/dispatch';
import type { Game } from '../kernel/game';
import type { RuleId } from '../kernel/refusal';
import type { Place } from './words';

/** What is about to strike the town. */
export type Peril =
  | { kind: 'chaos' | 'infection' | 'hunger' }
  /** Zeds are about to enter this space. */
  | { kind: 'zeds'; space: Place };

/** An any-time play that works against a harm, and by how much. */
export interface Remedy {
  action: Action;
  by: number;
}

export interface Threat {
  peril: Peril;
  rule: RuleId;
  /** The least relief that would change anything, or 0 if none would. Worked out afresh after each play. */
  needs(): number;
  warning(): string;
  /** The words for letting it come. */
  pass: string;
  /** It may well not come, so a card is usually better kept. */
  remote?: boolean;
}

/** Gives whatever may be played at any time its moment, just before a harm. */
export const threaten = (game: Game, threat: Threat) => announce(game, 'threatened', threat);
