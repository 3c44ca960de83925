import type { ActionFields, ActionOf, ActionType } from '../../kernel/action';
import type { Batch } from '../../kernel/batch';
import type { Flow, Game } from '../../kernel/game';
import type { Refusal, RuleId } from '../../kernel/refusal';
import type { Cost } from '../definitions';
import type { Offer } from '../preview';
import type { Feature, Place, UnitId } from '../words';

declare module '../../kernel/action' {
  interface ActionFields {
    move: { unit: UnitId; to: Place };
    shoot: { unit: UnitId; target: UnitId; combine?: boolean };
    forage: { unit: UnitId };
    heal: { unit: UnitId };
    discharge: { unit: UnitId };
    barricade: { unit: UnitId };
    ferry: { unit: UnitId };
    equip: { unit: UnitId };
    'use-ability': { unit: UnitId; ability: string };
    'play-card': { card: string };
    'end-phase': Record<never, never>;
  }

  /** Once the Event Actions are gone, `player` pays first. */
  interface Signature {
    /** The owner of the acting Hero pays next. The same order then holds for a cost that falls due after a question. */
    thenOwner?: boolean;
  }
}

export type FieldKind = 'id' | 'optional ids' | 'optional flag';

/** One type of action. `check` serves `legalActions`, refusals and the UI's "why not" alike. */
export interface ActionRule<Type extends ActionType> {
  /** What the log cites for its cost. */
  rule: RuleId;
  /** A level that lacks this has no such action. */
  needs?: Feature;
  /** A refusal for lack of an Action cites `rule`, not the general rule on paying. */
  ownsCost?: boolean;
  /** It always takes an Action, so the search for legal actions can pass it over when there is none. */
  takesAction?: boolean;
  /** Its dice can only fail to help, so its button needs no second tap. */
  harmless?: boolean;
  fields: Record<keyof ActionFields[Type], FieldKind>;
  /** At least every legal action of this type, and any that is worth a greyed button. Many alike come as a batch. */
  candidates(game: Game): Iterable<ActionOf<Type> | Batch<ActionOf<Type>>>;
  check(game: Game, action: ActionOf<Type>): Refusal | null;
  cost?(game: Game, action: ActionOf<Type>): Cost;
  perform(game: Game, action: ActionOf<Type>): Flow;
  /** Its button. Moves have none. */
  offer?(game: Game, action: ActionOf<Type>): Partial<Offer> & Pick<Offer, 'label' | 'icon'>;
  /** What its preview says that playing it on a copy would not show. */
  preview?(game: Game, action: ActionOf<Type>): { title?: string; notes?: string[]; warnings?: (string | false)[] };
  anyTime?(game: Game, action: ActionOf<Type>): boolean;
  /** True when it is no reason to stop in the PRFN phase. */
  idle?(game: Game): boolean;
}

export type ActionRules = { [Type in ActionType]?: ActionRule<Type> };
