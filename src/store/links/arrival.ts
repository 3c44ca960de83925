import { type Frame, isSame } from '../../engine/app';
import { isBehind } from '../foresight';
import { openSession } from '../game';
import { sessionAt } from '../history';
import { modeOf } from '../modes/all-modes';
import { addSlot, saveSession } from '../saves';
import { allGames } from '../saves/library';
import { loadSession } from '../saves/load';
import type { Origin, Played, Session } from '../session';
import { fingerprint, playedOn, type Sent } from './sent-game';

/** What opening a sent game would do in this browser. */
export interface Arrival extends Played {
  /** `here`: this browser has all of its moves. `later`: it carries a game here on. `beside`: that game went another way. */
  kind: 'new' | 'here' | 'later' | 'beside';
  /** Moves made here since the last roll or reveal, which give way to those of the link. */
  dropped: number;
  /** It is marked as rewound only because this browser has seen what lies ahead of it. */
  foreseen: boolean;
  /** Unfinished games here whose cards and dice it would show. */
  spoils: Session[];
}

/** A game here with the same deal, and how many moves it has in common with the sent one. */
interface Twin {
  game: Session;
  common: number;
}

function startMark(session: Session) {
  const start = sessionAt(session, 0);
  return start && fingerprint(start.state);
}

async function twinsOf(sent: Session): Promise<Twin[]> {
  const twins = [];
  // Where storage is blocked, the game is played without it.
  for (const listed of await allGames().catch(() => [])) {
    const game = listed.ok && listed.summary.setup.seed === sent.setup.seed && (await loadSession(listed.key));
    if (!game || startMark(game) !== startMark(sent)) continue;
    const parting = game.actions.findIndex((action, index) => !isSame(action, sent.actions[index]));
    twins.push({ game, common: parting < 0 ? game.actions.length : parting });
  }
  return twins.sort((one, other) => other.common - one.common);
}

const knowsBeyond = ({ floor, actions, state }: Session, moves: number) =>
  (state.world.ending ? actions.length : floor.actions) > moves;

/** From the same phase of the round before, so that it holds what the sender did last. */
function lastRound({ session, frames }: Played): Frame[] {
  const { round, phase } = session.state.world;
  const from = frames.findIndex(
    ({ event }) => event.round >= round || (event.round === round - 1 && event.phase === phase),
  );
  return from < 0 ? [] : frames.slice(from);
}

/** The game here with the link's moves added, so that it keeps its own log. */
function carriedOn({ game, common }: Twin, { session: sent }: Sent): Played | null {
  const parting = sessionAt(game, common);
  const played = parting && playedOn(parting, sent.actions.slice(parting.actions.length));
  if (!played || fingerprint(played.session.state) !== fingerprint(sent.state)) return null;
  return { ...played, session: { ...played.session, actor: sent.actor } };
}

const received = (origin: Origin) => modeOf(origin).received?.(origin) ?? origin;

/** Writes nothing. */
export async function arrivalOf(sent: Sent): Promise<Arrival> {
  const { began, origin, actions, rewound } = sent.session;
  const twins = await twinsOf(sent.session);
  const own = twins.filter(({ game }) => game.began === began && isSame(received(game.origin), received(origin)));
  const here = own.find(({ common }) => common === actions.length)?.game;
  if (here) {
    const session = rewound && !here.rewound && !here.state.world.ending ? { ...here, rewound } : here;
    return { kind: 'here', session, frames: [], dropped: 0, foreseen: false, spoils: [] };
  }
  const behind = own.find(({ game, common }) => !knowsBeyond(game, common));
  const carried = behind && carriedOn(behind, sent);
  const others = twins.filter((twin) => !carried || twin !== behind);
  const played = carried ?? { ...sent, session: { ...sent.session, origin: received(origin) } };
  const marked = rewound || played.session.rewound;
  const foreseen =
    !marked && (others.some(({ game, common }) => knowsBeyond(game, common)) || isBehind(played.session));
  return {
    kind: carried ? 'later' : own.length > 0 ? 'beside' : 'new',
    session: { ...played.session, rewound: marked || foreseen },
    frames: lastRound(played),
    dropped: carried ? behind.game.actions.length - behind.common : 0,
    foreseen,
    spoils: others
      .filter(({ game, common }) => !game.rewound && !game.state.world.ending && knowsBeyond(sent.session, common))
      .map(({ game }) => game),
  };
}

/** Stores the game and puts it on the table. The caller then shows the table. */
export function takeIn({ kind, session, frames, spoils }: Arrival, name: string) {
  for (const game of spoils) void saveSession({ ...game, rewound: true });
  if (kind === 'new' || kind === 'beside') addSlot({ name, played: Date.now(), session });
  openSession(session, { saved: true, frames });
}
