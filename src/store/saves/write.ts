import { changeBetween } from '../changes';
import type { LogLine } from '../log';
import { type Session, snapshotOf } from '../session';

export const FORMAT = 'rumors-and-rails-save';
/** Raising it takes a step in `migrations.ts`. */
export const VERSION = 3;

export const MAX_NAME = 60;

export interface Save {
  /** Empty until the players name it. */
  name: string;
  /** When it was last renamed, by which a backup's name is told to be newer. */
  named?: number | undefined;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
  session: Session;
}

/** The log is most of a save and says the same things often, so its lines point into one list of words. */
function packLog(log: LogLine[]) {
  const words = new Map<string, number>();
  const indexOf = (word: string) => words.get(word) ?? words.set(word, words.size).size - 1;
  const lines = log.map(({ round, phase, type, rule, text, spaces, ...more }) => {
    const line = [round, [phase, type, rule, text, ...spaces].map(indexOf)];
    return Object.keys(more).length > 0 ? [...line, more] : line;
  });
  return { words: [...words.keys()], lines };
}

/** The text that is stored and exported alike. A reader passes over `notes`. */
export function writeSave({ name, named, played, session }: Save, notes?: object): string {
  const { began, names, actor, origin, rewound, setup, actions, undone, checkpoints, linesAtRest } = session;
  const snapshot = snapshotOf(session.state);
  const { state, ...floor } = session.floor;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    notes,
    name,
    named,
    began,
    played,
    names,
    actor,
    origin,
    rewound,
    setup,
    snapshot,
    actions,
    undone,
    floor: { ...floor, change: changeBetween(snapshot, snapshotOf(state)) },
    checkpoints,
    linesAtRest,
    log: packLog(session.log),
  });
}
