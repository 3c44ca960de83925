import type { Combat } from './combat-report';
import type { CardRef } from './entry';
import type { Place, Refusal, Resource, UnitId } from './words';

type NoFields = Record<never, never>;

/** The fields of each type of action. Modules add their own types to this interface. */
export interface ActionFields {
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
  'end-phase': NoFields;
  choose: { option: string };
}

export type ActionType = keyof ActionFields;

/** Whose Player Action an action spends, once the Event Actions are gone. */
export interface Signature {
  /** Who is acting, from 0. They pay first. */
  player?: number;
  /** The owner of the acting Hero pays next. The same order then holds for a cost that falls due after a question. */
  thenOwner?: boolean;
}

export type ActionOf<Type extends ActionType> = { [T in Type]: { type: T } & Signature & ActionFields[T] }[Type];

export type Action = ActionOf<ActionType>;

/** What an action would cost and bring, worked out without rolling or revealing anything. */
export interface Preview {
  /** "Go to The Farm", "Forage". */
  title: string;
  /** "1 Action and 1 Ammo", "Free". */
  cost: string;
  /** The purses that the Actions would come from. */
  purses: Purse[];
  gains: Gain[];
  /** The printed words of the ability that it uses. */
  printed?: string | undefined;
  /** What else is sure to follow. */
  notes: string[];
  /** What a player may regret. */
  warnings: string[];
  /** The spaces that a move enters, in order. */
  path: Place[];
  /** The fight or shot that would follow, one for each unit that could make it. */
  combats: Combat[];
}

export type Purse = { kind: 'granted' | 'event' | 'refugee-move' } | { kind: 'player'; player: number };

export interface Gain {
  resource: Resource;
  /** Negative for a drop. */
  amount: number;
}

/** An action that belongs on a button. Moves are not offers: they start from a piece and end on a place. */
export interface Offer {
  action: Action;
  /** "Forage", "Leadership", "Give to Pickles". */
  label: string;
  /** Offers of one group belong under one button, such as the targets of "Gunfire". */
  group: string;
  icon: string;
  /** The piece whose dock shows it. */
  unit: UnitId | null;
  /** The card that shows it. */
  card: CardRef | null;
  /** The piece that it aims at. */
  target: UnitId | null;
  /** Why it cannot be done now. */
  refusal: Refusal | null;
}
