import type { RuleId } from './refusal';

export interface OptionNote {
  label?: string;
  detail?: string;
}

/** What the ids of a decision's options can name. An option with a label of its own is a word. */
export interface OptionKinds {
  word: true;
}

/** The question that the game waits on. Plain JSON, so that it can be saved. */
export interface Decision {
  rule: RuleId;
  prompt: string;
  options: string[];
  of: keyof OptionKinds;
  notes?: Record<string, OptionNote>;
}
