// What the game of a Night does to its Week. Only the game under the Week's own key has a say.
import { daybreak } from '../../campaign/week/dawn';
import type { Session } from '../session';
import { changeWeeks, type StoredWeek } from './stored';

export const gameOf = ({ games, week }: StoredWeek): string | undefined => games[week.day];

/** Once: from then on the Week is no longer at night. */
export function endNight(key: string, { state, rewound }: Session) {
  changeWeeks((stored) =>
    gameOf(stored) === key && stored.week.stage === 'night' && !stored.givenUp && state.world.ending
      ? { week: daybreak(stored.week, state), dusk: stored.week, marked: stored.marked || rewound }
      : undefined,
  );
}

/** Until the next day begins, a Night that is taken back from its end takes its dawn back with it. */
export function rewindNight(key: string, { state }: Session) {
  changeWeeks((stored) => {
    const { week, dusk, marked } = stored;
    if (gameOf(stored) !== key || stored.givenUp) return undefined;
    if (dusk && !state.world.ending) return { week: dusk, dusk: null, marked: true };
    return week.stage === 'night' && !marked ? { marked: true } : undefined;
  });
}
