export interface MenuItem {
  /** The address of a screen in `routes.ts`. */
  to: string;
  label: string;
  /** Left out for the small buttons of the last row. */
  note?: string;
  icon: string;
  /** Only offered until there is a game to continue. */
  newcomers?: boolean;
}

/** The title screen's buttons, below "Continue". */
export const TITLE_MENU: MenuItem[] = [
  { to: 'nights', label: 'Nights', note: 'The campaign', icon: 'steam-locomotive' },
  { to: 'week', label: 'Long Week', note: 'New every time', icon: 'moon' },
  { to: 'first-game', label: 'First game', note: 'Gentle, with tips', icon: 'sunrise', newcomers: true },
  { to: 'new', label: 'New game', note: 'Solo or co-op', icon: 'siren' },
  { to: 'lessons', label: 'Lessons', note: 'Learn by playing', icon: 'graduate-cap' },
  { to: 'puzzles', label: 'Puzzles', note: 'Find the trick', icon: 'puzzle' },
  { to: 'rules', label: 'Rules', icon: 'open-book' },
  { to: 'sandbox', label: 'Sandbox', icon: 'rolling-dices' },
  { to: 'daily', label: 'Daily Night', icon: 'calendar' },
  { to: 'saves', label: 'Saved games', icon: 'archive-register' },
  { to: 'record', label: 'Record', icon: 'laurels-trophy' },
];
