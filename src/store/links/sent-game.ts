import * as z from 'zod/mini';
import { type Action, actionSchema, type Frame, type GameState, readState, viewOf } from '../../engine/app';
import { modeOf } from '../modes/all-modes';
import { isAsDealt } from '../modes/start';
import { BadFile } from '../saves/json-file';
import { originOf, shaped } from '../saves/read';
import { fileSchema } from '../saves/schema';
import { markOf } from '../saves/summary';
import type { Save } from '../saves/write';
import { dealtSession, lastSnapshot, type Origin, type Played, retrace, type Session } from '../session';
import { LIMITS, pack, unpack } from './packed';

const VERSION = 1;

/** Each answer plays its action again from the start, so a link must not be able to ask for any number. */
const MOST_ANSWERS = 200;

const { name, began, names, actor, origin, rewound } = fileSchema.shape;
const headSchema = z.object({ sent: z.int() });
const sentSchema = z.object({
  name,
  began,
  names,
  actor,
  origin,
  rewound,
  seed: z.int(),
  /** Only where the origin and the seed do not deal it. */
  start: z.optional(z.unknown()),
  moves: z.array(actionSchema),
  reaches: z.string(),
});

/** Tells one moment from another. Links hold it, so it reads only what no release will store in another way. */
export const fingerprint = ({ world: { rng, round, phase, supplies, ammo, infection, units } }: GameState) =>
  markOf(
    JSON.stringify([rng, round, phase, supplies, ammo, infection, units.map(({ id, at, hits }) => [id, at, hits])]),
  );

/** A game that came by link, with the events of its moves. */
export interface Sent extends Played {
  name: string;
}

/** Plays moves that were made elsewhere. Null if the rules refuse one. */
export function playedOn(start: Session, moves: Action[]): Played | null {
  const frames: Frame[] = [];
  let session = start;
  for (const [index, move] of moves.entries()) {
    const step = retrace(session, move, moves[index + 1]);
    if ('refusal' in step || (step.session.state.resolving?.answers.length ?? 0) > MOST_ANSWERS) return null;
    session = step.session;
    frames.push(...step.frames);
  }
  return { session, frames };
}

function startOf(origin: Origin, { start, seed, rewound }: z.infer<typeof sentSchema>) {
  const { deal } = modeOf(origin);
  if (deal && start === undefined) return deal(origin, seed);
  if (deal && !rewound) throw new BadFile('Its start is not the one that this version deals.');
  const reading = readState(start);
  if (!reading.ok) throw new BadFile(reading.problem);
  return reading.state;
}

async function gameIn(given: unknown): Promise<Sent> {
  const head = headSchema.safeParse(given);
  if (!head.success) throw new BadFile('It holds something other than a game.');
  if (head.data.sent > VERSION) throw new BadFile('It comes from a newer version of the game. Update the game first.');
  const sent = shaped(sentSchema, given, 'the link');
  const origin = originOf(sent);
  const { unsendable } = modeOf(origin);
  if (unsendable) throw new BadFile(unsendable);
  await modeOf(origin).load?.();
  const { began, actor, rewound } = sent;
  const { session } = dealtSession(origin, startOf(origin, sent), sent.names);
  if (actor >= session.names.length) throw new BadFile('Its acting player is not one of its players.');
  const played = playedOn({ ...session, began, actor, rewound }, sent.moves);
  if (!played || fingerprint(played.session.state) !== sent.reaches)
    throw new BadFile('Its moves do not play out the same under the rules of this version.');
  // Whatever opens can be shown.
  viewOf(played.session.state);
  return { ...played, name: sent.name };
}

export async function readSentGame(link: string): Promise<Sent | { problem: string }> {
  try {
    return await gameIn(await unpack(link));
  } catch (error) {
    return { problem: error instanceof BadFile ? error.message : `It cannot be opened (${error}).` };
  }
}

/** The address of a game with its moves so far. `exports`: a file would do what the link cannot. */
export async function sentAddress({
  name,
  session,
}: Pick<Save, 'name' | 'session'>): Promise<{ address: string } | { problem: string; exports: boolean }> {
  const { began, names, actor, origin, rewound, setup, actions, checkpoints, state } = session;
  const { unsendable } = modeOf(origin);
  if (unsendable) return { problem: unsendable, exports: false };
  await modeOf(origin).load?.();
  const link = await pack({
    sent: VERSION,
    name,
    began,
    names,
    actor,
    origin,
    rewound,
    seed: setup.seed ?? 0,
    start: isAsDealt(session) ? undefined : lastSnapshot(checkpoints.slice(0, 1)),
    moves: actions,
    reaches: fingerprint(state),
  });
  if (!link) return { problem: `This game is too long for a link. ${LIMITS}`, exports: true };
  // A game begun under earlier rules may no longer replay, and its sender should be the one to hear of it.
  const reading = await readSentGame(link);
  return 'problem' in reading
    ? { problem: `No link can carry this game. ${reading.problem}`, exports: true }
    : { address: `sent/${link}` };
}
