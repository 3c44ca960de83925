import type { ActionType } from '../core/action';

/** The actions whose only field is `unit`. */
export const ON_A_UNIT = [
  'forage',
  'heal',
  'discharge',
  'barricade',
  'ferry',
  'equip',
  'research',
  'reveal-rumor',
  'leave-train',
] as const;

/** In the order in which actions are listed. */
export const ACTION_TYPES: readonly ActionType[] = [
  'move',
  'shoot',
  ...ON_A_UNIT,
  'use-ability',
  'play-card',
  'move-train',
  'turn-train',
  'board-train',
  'give-rumor',
  'use-rumor',
  'end-phase',
  'choose',
];
