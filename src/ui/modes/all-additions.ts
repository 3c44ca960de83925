import { type ComponentType, lazy } from 'react';
import type { Origin, Session } from '../../store/session';
import type { EndingProps } from '../table/options';
import type { GuideProps } from './common/guide';

/** What a way to play adds to the table of its saved games. */
export interface Additions {
  Ending?: ComponentType<EndingProps>;
  /** Its buttons in the menu, such as its briefing. */
  Menu?: ComponentType<{ session: Session }>;
  /** Watches the game, and may `show` a panel in the rail. A hint goes before it. */
  Guide?: ComponentType<GuideProps>;
}

/** By the id of the mode. Each part is lazy, so that a game fetches only its own. */
export const ADDITIONS: Record<string, Additions> = {
  night: {
    Ending: lazy(() => import('./nights/NightEnding')),
    Menu: lazy(() => import('./nights/NightMenu')),
    Guide: lazy(() => import('./nights/NightGuide')),
  },
  week: { Ending: lazy(() => import('./week/NightEnding')), Menu: lazy(() => import('./week/NightMenu')) },
  'daily-night': { Ending: lazy(() => import('./daily/DailyEnding')), Menu: lazy(() => import('./daily/DailyMenu')) },
  'own-night': {
    Ending: lazy(() => import('./sandbox/night/OwnNightEnding')),
    Menu: lazy(() => import('./sandbox/night/OwnNightMenu')),
  },
};

export const additionsOf = ({ mode }: Origin): Additions => ADDITIONS[mode] ?? {};
