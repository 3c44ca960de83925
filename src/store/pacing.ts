import type { Frame, GameEvent } from '../engine/app';
import { isNote } from './log';
import type { Speed } from './settings';

/** How long things take at each speed, compared with normal. */
export const TEMPO: Record<Speed, number> = { step: 1, normal: 1, fast: 0.4, instant: 0 };

/** Events that are shown at once, and the milliseconds that they stay. */
export interface Beat {
  events: GameEvent[];
  ms: number;
}

export const isHeading = (event: GameEvent) => event.type === 'round' || event.type === 'phase' || isNote(event);

/** It takes no time: it floats up as the next beat begins. */
export function isBookkeeping(event: GameEvent): boolean {
  if (event.drama) return false;
  if (event.type === 'roll') return !event.combat && event.rule !== 'hits.save';
  if (event.type === 'effect') return !event.secret && event.rule !== 'setup.board';
  return ['round', 'phase', 'resource', 'activate', 'marker', 'sent', 'heal'].includes(event.type);
}

/** Events of one kind that follow each other share a beat. A fight is a clash, its blows and a fall. */
const SHARED_HOLDS = { walk: 380, clash: 720, blow: 450, fall: 600 };

function kindOf(event: GameEvent): keyof typeof SHARED_HOLDS | undefined {
  if (event.drama) return undefined;
  if (event.type === 'move') return event.how === 'advance' ? 'walk' : event.how === 'retreat' ? 'fall' : undefined;
  if (event.type === 'combat' || (event.type === 'roll' && event.combat)) return 'clash';
  if (event.type === 'combat-result' || event.type === 'hits') return 'blow';
  return event.type === 'enter' ? 'walk' : event.type === 'killed' ? 'fall' : undefined;
}

/** The milliseconds that a beat needs at normal speed: its motion, and time to take it in. */
function holdOf(event: GameEvent): number {
  if (event.drama) return 1600;
  const kind = kindOf(event);
  if (kind) return SHARED_HOLDS[kind];
  if (event.type === 'card') return event.deck === 'rumor' ? 3800 : 1600;
  if (event.type === 'move') return (event.how === 'ride' ? 200 : 40) + 160 * event.path.length;
  return event.rule === 'setup.board' ? 2600 : 700;
}

/** A piece makes one journey in a beat. */
const movesAgain = (event: GameEvent, before: GameEvent[]) =>
  event.type === 'move' &&
  before.some(
    ({ type, units }) => (type === 'move' || type === 'enter') && units.some((id) => event.units.includes(id)),
  );

/** The next beat of a playback, at normal speed. It has no length if only bookkeeping is left. */
export function beatOf(queue: readonly Frame[]): Beat {
  const events: GameEvent[] = [];
  let lead: GameEvent | undefined;
  for (const { event } of queue) {
    const shown = !isBookkeeping(event);
    if (shown && lead && (!kindOf(lead) || kindOf(event) !== kindOf(lead) || movesAgain(event, events))) break;
    events.push(event);
    if (shown) lead = event;
  }
  // Bookkeeping never shows before its cause has played.
  return lead ? { events: events.slice(0, events.indexOf(lead) + 1), ms: holdOf(lead) } : { events, ms: 0 };
}

/** Step by tap gives each event a beat. Headings pass by themselves. */
export const stepOf = ({ event }: Frame): Beat => ({
  events: [event],
  ms: isHeading(event) ? 0 : holdOf(event),
});
