import type * as z from 'zod/mini';
import { applyAction, type GameState, isSame, PHASES, readState, sayProblem, viewOf } from '../../engine/app';
import { applyChange } from '../changes';
import type { LogLine } from '../log';
import { modeById } from '../modes/all-modes';
import {
  backAt,
  isSameTable,
  type Moment,
  newId,
  newSession,
  type Origin,
  type Session,
  sessionFrom,
  withRedo,
} from '../session';
import { BadFile, parseJson, textOf } from './json-file';
import { migrated } from './migrations';
import { fileSchema, headSchema, type SaveFile, versionSchema } from './schema';
import { type Save, VERSION } from './write';

/** Opening a game plays these again, so a file must not be able to ask for any number. */
const MOST_TO_UNDO = 500;

export type SaveReading =
  /** `rolledBack`: the interrupted action no longer replays, so the game is from just before it. */
  { ok: true; save: Save; rolledBack: boolean } | { ok: false; problem: string };

export function shaped<Value>(schema: z.ZodMiniType<Value>, given: unknown, where: string): Value {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new BadFile(`In ${where}, ${sayProblem(parsed.error, 'the whole')}.`);
  return parsed.data;
}

function currentFile(given: unknown): SaveFile {
  const head = headSchema.safeParse(given);
  if (!head.success) throw new BadFile('It is not a saved game of Rumors and Rails.');
  const { version } = shaped(versionSchema, head.data, 'the save');
  if (version > VERSION) {
    throw new BadFile(
      `It comes from a newer version of the game (format ${version}; this one reads up to ${VERSION}). Update the game first.`,
    );
  }
  return shaped(fileSchema, migrated(head.data, version), 'the save');
}

export function originOf({ origin }: Pick<SaveFile, 'origin'>): Origin {
  const mode = modeById(origin.mode);
  if (!mode) throw new BadFile(`This version has no way to play called "${origin.mode}". Update the game first.`);
  return shaped(mode.origin, origin, 'its origin');
}

/** An old log may name kinds of event that are gone, and is still worth reading. */
const isEventType = (word: string | undefined): word is LogLine['type'] => word !== undefined;

function unpackLog({ words, lines }: SaveFile['log']): LogLine[] {
  return lines.map(([round, indexes, more], at) => {
    const found = indexes.map((index) => words[index]).filter((word) => word !== undefined);
    const [phaseWord, type, rule, text, ...spaces] = found;
    const phase = PHASES.find((known) => known === phaseWord);
    if (found.length < indexes.length || !phase || !isEventType(type) || rule === undefined || text === undefined) {
      throw new BadFile(`In the log, line ${at + 1} points at the wrong words.`);
    }
    return { type, round, phase, text, rule, spaces, ...more };
  });
}

function checkAgreement(file: SaveFile, { world }: GameState) {
  if (!isSame(file.setup, world.setup)) throw new BadFile('Its setup is not that of its game.');
  if (file.names.length !== world.setup.players) throw new BadFile('It does not have one name for each player.');
  if (file.actor >= world.setup.players) throw new BadFile('Its acting player is not one of its players.');
  const marks = [...file.checkpoints, { actions: file.actions.length, lines: file.log.lines.length }];
  const inOrder = marks.every(({ actions, lines }, index) => {
    const before = marks[index - 1];
    return before ? before.actions <= actions && before.lines <= lines : actions === 0;
  });
  if (!inOrder) throw new BadFile('Its checkpoints do not fit its actions and its log.');
}

/** Where undo stops, if today's rules still lead from there to the present. */
function floorOf({ snapshot, floor: { change, ...floor }, actions }: SaveFile, now: GameState): Moment | null {
  const since = actions.slice(floor.actions);
  if (since.length === 0 || since.length > MOST_TO_UNDO) return null;
  const reading = readState(applyChange(snapshot, change), { lenient: true });
  if (!reading.ok || reading.rolledBack) return null;
  let { state } = reading;
  for (const action of since) {
    const result = applyAction(state, action);
    if (!result.ok || result.events.some(({ reveals }) => reveals)) return null;
    state = result.state;
  }
  return isSameTable(state, now) ? { ...floor, state: reading.state } : null;
}

/** Forgets the action that was under way, with its answers and its lines. `session.state` is from before it already. */
function beforeInterruption(session: Session, { snapshot }: SaveFile): Session {
  const { state, names, setup, began, rewound, origin, linesAtRest: lines } = session;
  const actions = session.actions.length - 1 - (snapshot.resolving?.answers.length ?? 0);
  if (actions >= 0) return backAt(session, { state, actions, lines, linesAtRest: lines });
  // Only a setup can be under way before the first action.
  const fresh = snapshot.resolving?.action ? sessionFrom(state, names) : newSession(setup, names).session;
  return { ...session, ...fresh, origin, began, rewound };
}

function read(text: string, lenient: boolean): SaveReading {
  const file = currentFile(parseJson(text));
  const reading = readState(file.snapshot, { lenient });
  if (!reading.ok) return reading;
  const { state, rolledBack } = reading;
  checkAgreement(file, state);
  // Whatever opens can be shown.
  viewOf(state);
  const { name, played, began, names, actor, rewound, actions, checkpoints, linesAtRest } = file;
  const log = unpackLog(file.log);
  const whole: Session = {
    id: newId(),
    began,
    names,
    actor,
    origin: originOf(file),
    rewound,
    setup: state.world.setup,
    state,
    actions,
    log,
    linesAtRest,
    checkpoints,
    undone: [],
    floor: floorOf(file, state) ?? { state, actions: actions.length, lines: log.length, linesAtRest },
  };
  const session = rolledBack ? beforeInterruption(whole, file) : withRedo(whole, file.undone);
  return { ok: true, save: { name, named: file.named, played, session }, rolledBack };
}

const failure = (error: unknown): SaveReading => ({
  ok: false,
  problem: error instanceof BadFile ? error.message : `It cannot be opened (${error}).`,
});

/** Reads what the game itself stored, so a position is let through that only a later rule would forbid. */
export function readStored(text: string): SaveReading {
  try {
    return read(text, true);
  } catch (error) {
    return failure(error);
  }
}

/** Reads a file from outside. */
export const readFile = (file: Blob): Promise<SaveReading> =>
  textOf(file)
    .then((text) => read(text, false))
    .catch(failure);
