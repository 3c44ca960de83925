import { newWeek, nightfall } from '../../campaign/week/day';
import { errandOf, tonightsGame } from '../../campaign/week/tonight';
import type { Week } from '../../campaign/week/week';
import { must } from '../../engine/app';
import { startDealt, useGame } from '../game';
import type { WeekOrigin } from '../modes/week';
import { keyOf } from '../saves';
import { askToLast } from '../saves/lasting';
import { gameAt } from '../saves/library';
import { loadSession } from '../saves/load';
import { newId, type Session } from '../session';
import type { WeekDeal } from './link';
import { endNight, gameOf } from './nights';
import { changeWeeks, type StoredWeek, storedWeeks, useWeeks } from './stored';

/** Gives the new Week's id. */
export function startWeek(deal: WeekDeal, names: string[] = []): string {
  const now = Date.now();
  const stored: StoredWeek = {
    id: newId(),
    began: now,
    played: now,
    step: 0,
    names: Array.from({ length: deal.players }, (_, seat) => names[seat]?.trim() || `Player ${seat + 1}`),
    marked: false,
    givenUp: false,
    games: [],
    week: newWeek(deal),
    dusk: null,
  };
  useWeeks.setState({ weeks: [...storedWeeks().weeks, stored] });
  askToLast();
  return stored.id;
}

/** A choice holds only for the Week as it was `shown`. A tab that is behind catches up instead. */
function changeShown(shown: StoredWeek, change: () => Partial<StoredWeek> | undefined): boolean {
  let changed: Partial<StoredWeek> | undefined;
  changeWeeks(({ id, step }) => {
    if (id !== shown.id || step !== shown.step) return undefined;
    changed = change();
    return changed;
  });
  return !!changed;
}

export const choose = (shown: StoredWeek, choice: (week: Week) => Week) =>
  changeShown(shown, () => {
    const week = choice(shown.week);
    return week === shown.week ? undefined : { week, dusk: null };
  });

export const giveUp = (shown: StoredWeek) => changeShown(shown, () => ({ givenUp: true, dusk: null }));

/**
 * Puts tonight's game on the table, and says whether it did. If the Night had begun before, the players have seen its
 * cards, and the Week is marked.
 */
export const beginNight = (shown: StoredWeek) =>
  changeShown(shown, () => {
    const week = nightfall(shown.week);
    if (week.stage !== 'night') return undefined;
    const { title, briefing } = errandOf(week);
    const origin: WeekOrigin = { mode: 'week', week: shown.id, day: week.day, title, briefing };
    startDealt(origin, tonightsGame(week), shown.names);
    const key = keyOf(must(useGame.getState().session ?? undefined, 'tonight’s game'));
    const earlier = week.dawns.map((_, day) => shown.games[day] ?? '');
    return { week, games: [...earlier, key], marked: shown.marked || week === shown.week };
  });

/** Tonight's game, unless it is deleted or damaged. An ending that the Week has missed is taken in. */
export async function findNight(stored: StoredWeek): Promise<Session | undefined> {
  const key = gameOf(stored);
  const session = key && (await gameAt(key))?.ok ? await loadSession(key) : undefined;
  if (key && session) endNight(key, session);
  return session;
}
