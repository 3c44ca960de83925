import type { GameEvent } from '../engine/app';
import type { Speed } from './settings';

/** How long things take at each speed, compared with normal. */
export const TEMPO: Record<Speed, number> = { step: 1, normal: 1, fast: 0.4, instant: 0 };

/** The pieces of a new game are dealt out briskly, and wait for no tap. */
export const DEALING_MS = 60;

/** The milliseconds that an event stays on the table at normal speed: its motion, and time to take it in. */
export function holdOf(event: GameEvent): number {
  switch (event.type) {
    case 'round':
      return 0;
    case 'phase':
      return 220;
    case 'card':
      return event.deck === 'event' ? 2400 : 2800;
    case 'move':
      return event.how === 'advance' ? 650 : 220 + 160 * event.path.length;
    case 'combat':
      return 1100 + 250 * event.combat.shifts.length;
    case 'combat-result':
      return 1700;
    case 'roll':
    case 'dice-changed':
      return 1100;
    case 'effect':
    case 'end':
      return 1200;
    case 'activate':
    case 'resource':
      return 500;
    default:
      return 650;
  }
}
