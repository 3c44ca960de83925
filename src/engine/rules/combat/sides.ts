import type { Place } from '../words';
import type { Unit } from '../world';
import type { Shift } from './combat-report';

/** Two sides that have met. `friends` use the players' side of the table: fighters, or Looters who meet Zeds. */
export interface Encounter {
  space: Place;
  friends: readonly Unit[];
  foes: readonly Unit[];
  /** Whether the friends are the attackers. */
  attacking: boolean;
  /** Where the attackers came from, unless they were placed. */
  from: Place | null;
}

/** What cards and abilities have done to a fight. */
// biome-ignore lint/suspicious/noEmptyInterface: only packs add to it
export interface FightNotes {}

export interface Fight extends Omit<Encounter, 'friends'> {
  fighter: Unit;
  /** Gained for this fight only. */
  shifts: Shift[];
  notes: FightNotes;
  /** Who is spared the roll: the fighter alone, or everyone on the space. */
  avoided: 'alone' | 'together' | null;
  /** Nobody retreats. */
  standoff: boolean;
}

export interface Arrival {
  fought: boolean;
  /** Whether those who arrived won. */
  won: boolean;
}

export const NO_FIGHT: Arrival = { fought: false, won: false };
