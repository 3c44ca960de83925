import type { Action } from '../kernel/action';
import type { Refusal } from '../kernel/refusal';
import type { Combat } from './combat/combat-report';
import type { CardRef } from './entry';
import type { Place, Resource, UnitId } from './words';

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
  /** The harms that it makes certain or likely, worst first. */
  harms: string[];
  /** What else a player may regret. */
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

/** What a card in play will bring without an action of its own, for whoever plans ahead. */
export interface Boon {
  /** About what it is worth each time. */
  actions?: number;
  everyRound?: true;
  /** It pays only a Player unit that stands here. */
  at?: Place;
  /** It pays once, when this unit gets to `at`. */
  bearer?: UnitId;
  /** The Hits on each Zed that leaves `at`. */
  snare?: number;
}
