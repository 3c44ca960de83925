import type { Combat, CombatResult } from './combat-report';
import type { Phase, Place, Resource, RuleId, SpaceMarker, Track, UnitId } from './words';

/** What can happen. Each is reported as a `GameEvent` just after the world shows it. */
export type Happening =
  | { type: 'round'; round: number; infection: number; chaos: number; nearestZed: number | null }
  | { type: 'phase'; phase: Phase }
  | { type: 'card'; deck: 'event' | 'story' | 'research' | 'rumor'; card: string | null; title: string; track?: Track }
  | { type: 'roll'; dice: number[]; purpose: string; result: string | null }
  | { type: 'dice-changed'; dice: number[]; result: string | null }
  | { type: 'activate'; track: Track }
  | { type: 'move'; how: 'walk' | 'advance' | 'retreat' | 'ride' | 'jump'; from: Place; path: Place[] }
  | { type: 'enter'; at: Place }
  | { type: 'combat'; combat: Combat }
  | { type: 'combat-result'; combat: Combat; dice: number[]; result: CombatResult }
  | { type: 'hits'; hits: number }
  | { type: 'heal' }
  | { type: 'killed' }
  | { type: 'sent'; to: Place }
  /** `wasted` is the part of a gain that the limit cut off. */
  | { type: 'resource'; resource: Resource; change: number; total: number; wasted?: number }
  | { type: 'marker'; marker: SpaceMarker; added: boolean }
  /** Something that only its own rule can put into words. `secret` marks a look at hidden information. */
  | { type: 'effect'; says: string; secret?: boolean }
  | { type: 'end'; outcome: 'won' | 'lost'; cause: string };

export interface Involved {
  rule: RuleId;
  units: UnitId[];
  spaces: Place[];
}

export type GameEvent = Happening &
  Involved & {
    /** The line for the log and the screen reader. */
    text: string;
    /** Dice were rolled or something hidden was seen, so undo stops here. */
    reveals: boolean;
  };
