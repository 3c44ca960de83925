import type { Drama, Happening, Involved } from '../kernel/happening';
import type { Combat, CombatResult } from './combat/combat-report';
import type { EntryKind } from './entry';
import type { Phase, Place, Resource, SpaceMarker, Track } from './words';

export type Gait = 'walk' | 'advance' | 'retreat' | 'ride' | 'jump';

declare module '../kernel/happening' {
  interface Happenings {
    round: { infection: number; chaos: number; nearestZed: number | null };
    phase: Record<never, never>;
    /** `heading` says what kind of card is turned. */
    card: { deck: EntryKind; heading: string; card: string | null; title: string; track?: Track };
    /** The result of a roll that decides a `combat` is told by the event that follows. `kept` of the dice were not thrown again. */
    roll: { dice: number[]; purpose: string; result: string | null; combat: boolean; kept?: number };
    'dice-changed': { dice: number[]; result: string | null };
    activate: { track: Track };
    move: { how: Gait; from: Place; path: Place[] };
    enter: { at: Place };
    combat: { combat: Combat };
    'combat-result': { combat: Combat; dice: number[]; result: CombatResult };
    hits: { hits: number };
    heal: Record<never, never>;
    killed: Record<never, never>;
    sent: { to: Place };
    /** `wasted` is the part of a gain that the limit cut off. */
    resource: { resource: Resource; change: number; total: number; wasted?: number };
    marker: { marker: SpaceMarker; added: boolean };
  }
}

/** What a sentence names, as it spells them. */
export interface Mention {
  words: string;
  /** From 0, if it is a player and no unit. */
  player?: number;
  hero?: true;
  superZed?: true;
}

export type GameEvent = Happening &
  Involved & {
    round: number;
    phase: Phase;
    /** The line for the log and the screen reader. */
    text: string;
    mentions: Mention[];
    drama?: Drama;
    /** Dice were rolled or something hidden was seen, so undo stops here. */
    reveals: boolean;
  };
