/** The fields of each type of action. The rules and the packs add their types. */
export interface ActionFields {
  choose: { option: string };
}

/** Who takes an action. */
export interface Signature {
  /** From 0. */
  player?: number;
}

export type ActionType = keyof ActionFields;
export type ActionOf<Type extends ActionType> = { [T in Type]: { type: T } & Signature & ActionFields[T] }[Type];
export type Action = ActionOf<ActionType>;

/** An answer to a decision: an option, or an any-time play. */
export type Answer = string | Action;

export const asAnswer = (action: Action): Answer => (action.type === 'choose' ? action.option : action);
export const asAction = (answer: Answer): Action =>
  typeof answer === 'string' ? { type: 'choose', option: answer } : answer;

/** The same for two spellings of one action. */
export function actionKey(action: Action): string {
  const fields = Object.entries(action)
    .map(([key, value]) => [key, Array.isArray(value) ? value.toSorted().join() : value])
    .filter(([key, value]) => key !== 'player' && key !== 'thenOwner' && value);
  return JSON.stringify(fields.sort());
}
