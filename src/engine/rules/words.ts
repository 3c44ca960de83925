export const SURFACE_TRACKS = ['forest', 'mountain', 'highway', 'suburbs'] as const;
export const TRACKS = [...SURFACE_TRACKS, 'tunnel'] as const;
export const PHASES = ['prfn', 'infection', 'eat', 'zeds', 'action', 'organization'] as const;
export const LENGTHS = ['short', 'standard', 'extended', 'long', 'epic'] as const;
export const SPACE_MARKERS = [
  'chaos',
  'barricade',
  'stronghold',
  'no-entry',
  'destroyed-bridge',
  'ferry',
  'minefield',
  'minefield-spent',
] as const;

/** What a level may go without. */
export const FEATURES = ['infection', 'supplies', 'hospital', 'chaos', 'barricades', 'refugees'] as const;

export type Feature = (typeof FEATURES)[number];
export type Track = (typeof TRACKS)[number];
/**
 * What an Event card sets moving, beside a track that it names: every track, the Story track, one more of the players'
 * choice, the one with the fewest Zeds, or only the mobs on Start spaces.
 */
export const ACTIVATIONS = [...TRACKS, 'all', 'story', 'other', 'fewest-zeds', 'start-spaces'] as const;
export type Activation = (typeof ACTIVATIONS)[number];
export type Phase = (typeof PHASES)[number];
export type Level = number;
export type Length = (typeof LENGTHS)[number];
export type SpaceMarker = (typeof SPACE_MARKERS)[number];

/** A space of the map (`forest-3`, `center`), or `hospital`, `office`, `laboratory`, `camp`, `cemetery` or `gone`. */
export type Place = string;
export type UnitId = string;

export type Stock = 'supplies' | 'ammo';
export type Resource = Stock | 'infection' | 'actions' | 'refugeeMoves';

export const ROLES = [
  'hero',
  'heroic',
  'special',
  'civilians',
  'troops',
  'vehicle',
  'refugees',
  'villagers',
  'looters',
  'zed',
  'super-zed',
  'spreader',
] as const;
export type Role = (typeof ROLES)[number];

/** Full side first, then reduced. */
export type Sides = readonly [number, number];
