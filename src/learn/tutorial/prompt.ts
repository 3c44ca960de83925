import {
  type CardRef,
  destinationsOf,
  type GameState,
  type Place,
  type RuleId,
  type UnitId,
  type View,
  viewOf,
} from '../../engine/app';

/** A part of the table, outside the board. */
export type Part = 'phases' | 'night' | 'stock' | 'event' | 'actions' | 'hand' | 'infection' | 'chaos' | 'trains';

type Log = readonly { rule: RuleId; card?: CardRef }[];

/** What prompts are chosen by. */
export interface Facts extends View {
  log: Log;
  /** Whether the game has applied this rule yet. */
  did(rule: RuleId): boolean;
  /** Whether this order can be given now. */
  canGo(piece: UnitId, to: Place): boolean;
}

/** What a prompt asks for: the piece to tap first, and then what. */
export interface Task {
  ask: string;
  piece?: UnitId;
  place?: Place;
}

export interface Prompt {
  /** Stored once the prompt has been read. */
  id: string;
  title: string;
  /** Words between asterisks are bold. */
  say: string | ((facts: Facts) => string);
  /** What "Why?" opens. */
  rule?: RuleId;
  point?: Part;
  /** With a task, it stays while it is due. With `true` it is only to be read, and goes at the next order. */
  due(facts: Facts): Task | boolean | undefined;
}

export interface Tutorial {
  /** The first that is due and unread is shown. */
  prompts: Prompt[];
  /** The round in which the Forecast first shows, if not the first. */
  forecastFrom?: number;
  /** The parts of the table that do not matter yet. */
  veiled?(facts: Pick<Facts, 'round' | 'did'>): Part[];
}

export interface Due {
  prompt: Prompt;
  say: string;
  task?: Task;
}

export const didIn = (log: Log) => (rule: RuleId) => log.some((line) => line.rule === rule);

export function promptDue(
  { prompts }: Tutorial,
  { state, log }: { state: GameState; log: Log },
  read: readonly string[],
): Due | undefined {
  const view = viewOf(state);
  if (view.ending || view.decision) return undefined;
  const facts: Facts = {
    ...view,
    log,
    did: didIn(log),
    canGo: (piece, to) => destinationsOf(state, piece, []).some(({ place, refusal }) => place === to && !refusal),
  };
  for (const prompt of prompts) {
    const due = !read.includes(prompt.id) && prompt.due(facts);
    if (!due) continue;
    const say = typeof prompt.say === 'string' ? prompt.say : prompt.say(facts);
    return { prompt, say, task: due === true ? undefined : due };
  }
  return undefined;
}
