import type { CardRef, Frame, GameEvent, Mention, Phase, Place, RuleId } from '../engine/app';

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
  mentions?: Mention[];
  card?: CardRef;
  pulse?: Pulse;
}

/** Marks a line that tells of a step that the table took for the players. No event of the game cites this rule. */
export const NOTE_RULE = 'round.decision';
export const isNote = (line?: Pick<LogLine, 'rule'>) => line?.rule === NOTE_RULE;

/** One of the setup's many lines, for which the table's one sentence stands. */
export const isSetupDetail = (line: LogLine) => line.round === 0 && !isNote(line);

/** That the destroyed leave the board goes without saying. */
export const worthShowing = (frames: Frame[]): Frame[] =>
  frames.filter(
    ({ event }, at) => !(event.type === 'sent' && event.to === 'gone' && frames[at - 1]?.event.type === 'killed'),
  );

export function logLineOf({ event }: Frame): LogLine {
  const { type, round, phase, text, rule, spaces, mentions } = event;
  const line: LogLine = { type, round, phase, text, rule, spaces };
  if (mentions.length > 0) line.mentions = mentions;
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
