import type { Aim, Place, PlacedUnit, SpaceMarker, Track, UnitId } from '../../engine/app';

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
export const SUNDAY = DAYS.length - 1;

/** All that lasts from one Night to the next, in the words of a scenario's position. */
export interface Town {
  /** The team and the trains in Town Center, the Refugees in the Camp and the dead in the Cemetery. */
  units: Record<UnitId, PlacedUnit>;
  /** Each player's Hero. */
  owners: (UnitId | null)[];
  markers: Record<Place, SpaceMarker[]>;
  /** Every rumor that has been found, and where it is. */
  rumors: Record<string, string>;
  hand: string[];
  supplies: number;
  ammo: number;
  infection: number;
}

export type Reward =
  | { is: 'recruit'; unit: string }
  | { is: 'rumor' }
  | { is: 'fires'; count: number }
  | { is: 'medicine'; cure: number }
  | { is: 'train'; train: UnitId }
  | { is: 'stores'; supplies: number; ammo: number }
  /** On Sunday there is no tomorrow to pay for. */
  | { is: 'glory'; points: number };

/** One of the three Nights that a day offers. */
export interface Errand {
  kind: string;
  title: string;
  briefing: string;
  aim: Aim;
  /** Those in which the players act. */
  rounds: number;
  /** An Event card that comes in the third round, except on Sunday. */
  card?: string | undefined;
  dangerous: boolean;
  /** Tonight's Zeds and Refugees. */
  units: Record<UnitId, PlacedUnit>;
  faceDown: Place[];
  /** Members of the team who begin the Night out there. */
  away: Record<UnitId, Place>;
  rewards: Reward[];
}

export type Job =
  | { is: 'rerail'; train: UnitId }
  | { is: 'douse'; place: Place }
  | { is: 'heal' }
  | { is: 'barricade'; place: Place }
  | { is: 'arm' }
  | { is: 'post'; unit: UnitId; place: Place };

/** What the players mean to do today. Nothing of it is final until Nightfall. */
export interface Plan {
  errand: number;
  jobs: Job[];
  /** By item, its new holder. */
  items: Record<string, UnitId>;
  /** The Heroes who sit out, when there are too many. */
  bench: UnitId[];
}

/** What a Night came to. It lists only what happened. */
export interface Dawn {
  errand: Pick<Errand, 'kind' | 'title' | 'dangerous'>;
  /** Why the town fell, if it did. */
  fell: string | null;
  met: boolean;
  rounds: number;
  /** By kind of unit. */
  dead: string[];
  joined: string[];
  found: string[];
  wrecked: UnitId[];
  saved: number;
  /** Refugees who were killed, or were still on the road. */
  lost: number;
  /** Where Chaos is new since dusk, and where the missed errand added to it. */
  burning: Place[];
  penalty: Place[];
  paid: Reward[];
  /** The fires that a reward put out. */
  doused: Place[];
  /** The rumors of which the reward is one, and the one that was taken. */
  offered: string[];
  picked: string | null;
  /** Nobody was left to fight, so townsfolk took up arms. */
  levy: boolean;
}

export interface Week {
  seed: number;
  tier: number;
  players: number;
  stage: 'draft' | 'day' | 'night' | 'dawn' | 'over';
  /** From 0 for Monday. */
  day: number;
  /** The Heroes that the draft offers. */
  candidates: string[];
  sunday: { kind: string; track: Track; superZed: string };
  /** By day as it stood this morning, and by night as it stood at dusk. */
  town: Town;
  errands: Errand[];
  plan: Plan;
  dawns: Dawn[];
}
