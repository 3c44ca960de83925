import type { Game, Occasion } from '../../kernel/game';
import type { EventCard } from '../definitions';
import { currentCard } from '../round/current-event';
import { hasFallen, sawDawn } from '../round/dawn';
import type { Mission } from './aim';

/** The mission's round, unless dawn comes first. */
export function lastRound({ world }: Game): number | null {
  const round = world.mission?.round ?? Infinity;
  return round <= world.round + world.events.length ? round : null;
}

/** Whether the goals' time is up now, or was when the game ended. */
export function isTimeUp(game: Game, { round = Infinity, during }: Mission, occasion?: Occasion): boolean {
  const { world } = game;
  if (occasion?.is === 'dawn' || sawDawn(game)) return true;
  if (world.round < round || hasFallen(game)) return false;
  const isOver = world.ending ? world.phase === 'organization' : occasion?.is === 'round-over';
  return isOver || (!during && world.phase === 'action' && (!!world.ending || occasion?.is === 'rest'));
}

export interface TimeLeft {
  /** Those with an Action Phase that is open or still to come. */
  rounds: number;
  /** A face-down Event card may take one of them away. */
  atMost: boolean;
}

const skipsActions = (card?: EventCard) => !!card?.skips?.includes('action');

/** It goes by the kind of each face-down card, which the players know, and never by its face. */
export function timeLeft(game: Game, { round = Infinity, during }: Mission): TimeLeft {
  const { world, rules } = game;
  const last = during ? round : round - 1;
  const now = currentCard(game);
  const actsNow = world.round <= last && world.phase !== 'organization' && now?.kind !== 'finale' && !skipsActions(now);
  const kinds = world.events
    .slice(0, Math.max(0, last - world.round))
    .map((card) => (typeof card === 'string' ? rules.events.get(card)?.kind : undefined))
    .filter((kind) => kind !== 'finale');
  const atMost = [...rules.events.values()].some(
    (card) => skipsActions(card) && kinds.some((kind) => kind === card.kind),
  );
  return { rounds: Number(actsNow) + kinds.length, atMost };
}
