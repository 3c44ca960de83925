import type { RuleId } from './refusal';
import type { Ending } from './world';

/** Marks an event that the table should stop for. `kind` picks its picture and its sound. */
export interface Drama {
  kind: string;
  title: string;
}

/** What can happen, by type. Each is reported just after the world shows it. */
export interface Happenings {
  /**
   * Something that only its own rule can put into words. `secret` marks a look at hidden information, and
   * `played` the play of the card that is its rule.
   */
  effect: { says: string; secret?: boolean; played?: boolean; player?: number; drama?: Drama };
  end: Omit<Ending, 'rule'>;
}

export type Happening = { [Type in keyof Happenings]: { type: Type } & Happenings[Type] }[keyof Happenings];

export interface Involved {
  rule: RuleId;
  units: string[];
  spaces: string[];
}
