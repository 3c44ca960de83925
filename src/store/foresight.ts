import { fieldsOf } from './fields';
import { forgivingStorage } from './kept';
import type { Session } from './session';

// A copy of a game repeats its cards and dice, however it was made: in a second tab, from an export, a backup or a link.
// So the browser notes how far each deal has been seen, and a game that stands behind that is marked as rewound.

const KEY = 'rumors-and-rails-seen';
const MOST_DEALS = 300;

/** The round and the actions up to the last roll or reveal, as one number. Undo never lowers it. */
const progressOf = ({ floor }: Session) => floor.state.world.round * 1e6 + floor.actions;

function dealOf({ origin, began, state: { world } }: Session): string {
  // A position's seed does not tell it from another.
  if (origin.mode === 'sandbox') return `${began}`;
  const { seed, level, length, modules, heroes, houseRules } = world.setup;
  return [origin.mode, world.mission?.id, seed, level, length, modules, heroes, houseRules].join(' ');
}

function allSeen(): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(forgivingStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

function furthestSeen(session: Session): number {
  const { progress, began, over } = fieldsOf(allSeen()[dealOf(session)]);
  // Once its game is over, a seed may be played anew.
  return typeof progress === 'number' && (began === session.began || !over) ? progress : -1;
}

/** Whether a copy has shown what lies ahead of an unfinished game. It notes nothing. */
export const isBehind = (session: Session) =>
  !session.state.world.ending && progressOf(session) < furthestSeen(session);

/** Notes how far a game has got, and marks it if it is, or was at `before` its latest move, behind a copy. */
export function withForesight(session: Session, before = session): Session {
  const deal = dealOf(session);
  const { [deal]: _, ...others } = allSeen();
  const furthest = furthestSeen(session);
  const ended = !!session.state.world.ending;
  if (progressOf(session) > furthest || (ended && progressOf(session) === furthest)) {
    const now = [deal, { progress: progressOf(session), began: session.began, over: ended }];
    forgivingStorage.setItem(
      KEY,
      JSON.stringify(Object.fromEntries([...Object.entries(others).slice(-MOST_DEALS), now])),
    );
  }
  const behind = !before.state.world.ending && progressOf(before) < furthest;
  return behind && !session.rewound ? { ...session, rewound: true } : session;
}
