import type { CardRef, GameEvent, Phase, Place, RuleId, View } from '../engine';

/** How the siege stood when a round began. */
export interface Pulse {
  infection: number;
  chaos: number;
  nearestZed: number | null;
}

/** What a session keeps of a past event: enough for the log and the ending, and small enough to save. */
export interface LogLine {
  type: GameEvent['type'];
  round: number;
  phase: Phase;
  text: string;
  rule: RuleId;
  spaces: Place[];
  card?: CardRef;
  pulse?: Pulse;
}

/** An event, and the table as it stood just after it. */
export interface Frame {
  event: GameEvent;
  view: View;
}

export function framesOf({ events, views }: { events: GameEvent[]; views: View[] }): Frame[] {
  return events.flatMap((event, index) => {
    const view = views[index];
    // That the destroyed leave the board goes without saying.
    const implied = event.type === 'sent' && event.to === 'gone' && events[index - 1]?.type === 'killed';
    return view && !implied ? [{ event, view }] : [];
  });
}

export function lineOf({ event, view }: Frame): LogLine {
  const { type, text, rule, spaces } = event;
  const line: LogLine = { type, round: view.round, phase: view.phase, text, rule, spaces };
  if (event.type === 'card' && event.card) line.card = { kind: event.deck, id: event.card };
  if (event.type === 'round') {
    line.pulse = { infection: event.infection, chaos: event.chaos, nearestZed: event.nearestZed };
  }
  return line;
}

export interface LogRound {
  round: number;
  phases: { phase: Phase; lines: (LogLine & { index: number })[] }[];
}

/** Rounds and phases are the log's headings, so their own lines are left out. */
export const isNews = (line: LogLine) => line.type !== 'round' && line.type !== 'phase' && line.text !== '';

export function groupLog(log: LogLine[]): LogRound[] {
  const rounds: LogRound[] = [];
  log.forEach((line, index) => {
    if (!isNews(line)) return;
    if (rounds.at(-1)?.round !== line.round) rounds.push({ round: line.round, phases: [] });
    const phases = rounds.at(-1)?.phases ?? [];
    if (phases.at(-1)?.phase !== line.phase) phases.push({ phase: line.phase, lines: [] });
    phases.at(-1)?.lines.push({ ...line, index });
  });
  return rounds;
}
