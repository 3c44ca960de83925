/** The id of a rule (`action.move`), or of the card, unit or marker whose own text applies. */
export type RuleId = string;

export interface Refusal {
  rule: RuleId;
  /** A sentence that a player can act on. */
  message: string;
}

export const refuse = (rule: RuleId, message: string): Refusal => ({ rule, message });
