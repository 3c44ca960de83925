import type { Role } from './words';

export type EntryKind = 'event' | 'story' | 'research' | 'rumor' | 'unit' | 'marker' | 'trait' | 'part' | 'house';

export interface AbilityText {
  id: string;
  title: string;
  kind: 'passive' | 'reaction' | 'action' | 'character-action' | 'once-per-game' | 'on-entry';
  text: string;
}

/** What a player can read about a card, unit, marker or rumor. Ids are unique within a kind. */
export interface Entry {
  kind: EntryKind;
  id: string;
  title: string;
  /** One line, for a card's face. */
  summary: string;
  text: string;
  level?: number;
  /** A game-icons.net name. */
  icon?: string;
  /** "Keep card", "Attach", "Hero". */
  label: string;
  /** Printed values as label and value: Strength, Story track, target. */
  facts: [string, string][];
  abilities: AbilityText[];
  /** Ids of entries of the kind `trait`. */
  traits: string[];
  role?: Role;
  /** Where the sources disagree, and the reading that the game follows. */
  ruling?: string;
}

export interface CardRef {
  kind: EntryKind;
  id: string;
}

export interface ScoreLine {
  label: string;
  points: number;
}
