import type { Role } from './words';

export interface EntryKinds {
  event: true;
  story: true;
  unit: true;
  marker: true;
  trait: true;
  house: true;
}

export type EntryKind = keyof EntryKinds;

export interface Card {
  id: string;
  title: string;
  /** One line, for a card's face. */
  summary: string;
  /** The app loads this and the `ruling` late, so what shows them reads the entry through `inFull`. */
  text: string;
  /** A game-icons.net name. */
  icon?: string;
  /** Where the sources disagree, and the reading that the game follows. */
  ruling?: string;
}

export interface AbilityText {
  id: string;
  title: string;
  kind: 'passive' | 'reaction' | 'action' | 'character-action' | 'once-per-game' | 'on-entry';
  text: string;
}

/** What a player can read about a card, unit or marker. Ids are unique within a kind. */
export interface Entry extends Card {
  kind: EntryKind;
  level?: number;
  /** The module that brings this unit or card. */
  module?: string | undefined;
  /** "Keep card", "Hero". */
  label: string;
  /** Printed values as label and value: Strength, Story track, target. */
  facts: Fact[];
  abilities: AbilityText[];
  /** Ids of entries of the kind `trait`. */
  traits: string[];
  role?: Role;
  /** Of a Story card: it is held in the hand and played later. */
  keep?: boolean;
}

export interface CardRef {
  kind: EntryKind;
  id: string;
}

export interface ScoreLine {
  label: string;
  points: number;
}

export type Fact = [label: string, value: string];

export function entryFor(
  kind: EntryKind,
  label: string,
  card: Card & { level?: number },
  facts: (Fact | false)[] = [],
): Entry {
  const { id, title, summary, text, icon, ruling, level } = card;
  const printed = facts.filter((fact) => fact !== false);
  return { kind, label, id, title, summary, text, icon, ruling, level, facts: printed, abilities: [], traits: [] };
}
