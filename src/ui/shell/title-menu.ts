export interface MenuItem {
  /** The address of a screen in `routes.ts`. */
  to: string;
  label: string;
  /** Left out for the small buttons of the last row. */
  note?: string;
  icon: string;
}

/** The entrance to light, and what it then says. */
export type Suggestion = Required<Pick<MenuItem, 'to' | 'note'>>;

/** The title screen's buttons, below "Continue". At most four are large. */
export const TITLE_MENU: MenuItem[] = [
  { to: 'nights', label: 'Nights', note: 'The campaign', icon: 'steam-locomotive' },
  { to: 'week', label: 'Long Week', note: 'New every time', icon: 'moon' },
  { to: 'daily', label: 'Daily Night', note: 'One for each day', icon: 'calendar' },
  { to: 'learn', label: 'Learn', note: 'Lessons and rules', icon: 'graduate-cap' },
  { to: 'new', label: 'New game', icon: 'siren' },
  { to: 'sandbox', label: 'Sandbox', icon: 'rolling-dices' },
  { to: 'saves', label: 'Saved games', icon: 'archive-register' },
  { to: 'record', label: 'Record', icon: 'laurels-trophy' },
];
