import { isSame, must } from '../../engine/app';
import { startDealt } from '../game';
import { sessionAt } from '../history';
import { type Origin, randomSeed, type Session, stateOf } from '../session';
import { modeOf } from './all-modes';
import type { Link } from './mode';

/** Puts a new saved game on the table. The caller then shows the table. */
export function startFrom(
  origin: Origin,
  { seed = randomSeed(), names = [] }: { seed?: number; names?: string[] } = {},
) {
  startDealt(origin, must(modeOf(origin).deal?.(origin, seed), `a deal for ${origin.mode}`), names);
}

export const canRetry = ({ origin }: Session) => !!modeOf(origin).retries;

/** The same players and the same origin, with new cards and dice. */
export const tryAgain = ({ origin, names }: Session) => startFrom(origin, { names });

/** A goal that is put in other words is the same goal. */
const unworded = (world: unknown): unknown =>
  JSON.parse(JSON.stringify(world, (key, value) => (key === 'say' || value?.length === 0 ? undefined : value)));

/** Whether its origin and seed deal this very start. Not so for a copy dealt afresh, or a Night that has changed. */
export function isAsDealt(session: Session): boolean {
  const { origin, setup } = session;
  const dealt = modeOf(origin).deal?.(origin, setup.seed ?? 0);
  return !!dealt && isSame(unworded(stateOf(dealt).world), unworded(sessionAt(session, 0)?.state.world ?? null));
}

/** The link that starts this game again. One that would deal another game than it promises is not given. */
export async function linkTo(session: Session): Promise<Link> {
  const { origin, setup } = session;
  await modeOf(origin).load?.();
  const link = await modeOf(origin).link?.(origin, setup.seed ?? 0);
  if (!link) return { problem: 'No link deals this game from its start.' };
  if ('problem' in link || !link.sameCards || isAsDealt(session)) return link;
  return {
    problem: 'No link deals this game from its start: it was played on with new cards, or its deal has changed.',
  };
}
