import type { Combat } from './combat-report';
import type { Place, RuleId } from './words';

export interface Routine {
  group: 'dice' | 'rerolls' | 'saving-rolls' | 'keep-cards';
  matters: boolean;
  usual: string;
}

export interface OptionNote {
  label?: string;
  detail?: string;
  combat?: Combat;
  dice?: number[];
}

/** The question that the game waits on. Plain JSON, so that it can be saved. */
export interface Decision {
  rule: RuleId;
  prompt: string;
  options: string[];
  /** What the option ids name. An option with a label of its own is a word. */
  of: 'unit' | 'space' | 'track' | 'word' | 'story' | 'hand' | 'research' | 'marker' | 'part' | 'new-unit';
  notes?: Record<string, OptionNote>;
  space?: Place;
  combat?: Combat;
  dice?: number[];
  routine?: Routine;
}
