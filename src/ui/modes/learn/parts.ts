import type { Part } from '../../../learn/tutorial/prompt';

/** The selector of each part of the table that a coach can point at or hold back. */
export const PARTS: Record<Part, string> = {
  phases: '.phases',
  night: '.night',
  stock: '.stock',
  event: '.rail .event-card',
  actions: '.purses',
  hand: '.hand',
  infection: '.stock :is(.infection, .total.biohazard)',
  chaos: '.stock .total.flame',
  trains: '.status .trains',
};

/** `--ringed` keeps a part on a phone's screen when others give way to the board. */
export const ringAround = (selectors: string[]) =>
  `${selectors.join()} { outline: var(--coach-ring); outline-offset: 1px; --ringed: 1 }`;
