import type { GameEvent } from '../engine/app';
import { isNote } from './log';
import type { Speed } from './settings';

/** How long things take at each speed, compared with normal. */
export const TEMPO: Record<Speed, number> = { step: 1, normal: 1, fast: 0.4, instant: 0 };

/** The milliseconds that an event stays on the table at normal speed: its motion, and time to take it in. */
export function holdOf(event: GameEvent): number {
  if (isNote(event)) return 0;
  if (event.drama) return 2200;
  switch (event.type) {
    case 'round':
      return 0;
    case 'phase':
      return 220;
    case 'card':
      return event.deck === 'event' ? 2400 : event.deck === 'rumor' ? 3800 : 2800;
    case 'move':
      return event.how === 'advance' ? 650 : 220 + 160 * event.path.length;
    case 'combat':
      return 600 + 200 * event.combat.shifts.length;
    case 'combat-result':
      return 1200;
    case 'roll':
      return event.combat ? 750 : 1100;
    case 'dice-changed':
      return 1100;
    case 'effect':
      return event.rule === 'setup.board' ? 2600 : 1200;
    case 'end':
      return 1200;
    case 'activate':
    case 'resource':
      return 500;
    default:
      return 650;
  }
}
