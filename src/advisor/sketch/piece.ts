import { canDiscover, type Prowess, type Role } from '../../engine/app';
import type { Site } from './map';

type UnitSort = 'fighter' | 'zed' | 'looters' | 'train' | 'refugees' | 'villagers';
/** `closed` is No Entry or the Destroyed Bridge; a `snare` hurts the Zeds that leave it. */
type MarkerSort = 'chaos' | 'barricade' | 'stronghold' | 'mines' | 'closed' | 'ferry' | 'rumor' | 'snare';
export type Sort = UnitSort | MarkerSort;

/** A piece's flags. */
export const DEFIANT = 1;
export const COMA = 2;
export const HOMEWARD = 4;
export const ABOARD = 8;
/** These last only for the round, so they make no difference to a position's worth. */
export const HEALED = 16;
export const MOVED = 32;
export const FREE_SHOT = 64;
export const CAN_LEAD = 128;
export const RIDES_TRAINS = 256;
/** It goes where its mount goes, and takes no room. */
export const MOUNTED = 512;
export const MOUNT = 1024;
const LASTING = DEFIANT | COMA | HOMEWARD | ABOARD;

export interface Profile extends Prowess {
  role: Role | 'marker';
  seed: number;
  findsRumors: boolean;
}

/** A unit or a marker. Pieces never change, so sketches share them. */
export interface Piece {
  readonly id: string;
  readonly sort: Sort;
  readonly profile: Profile;
  readonly site: Site;
  readonly hits: number;
  readonly flags: number;
  readonly granted: number;
  /** Equal for pieces of equal worth; the keys of a lane add up to the lane's. */
  readonly key: number;
}

export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** 46 bits, so that a hundred keys still add up exactly. */
export const keyOf = (seed: number, value: number): number =>
  (scramble(seed + scramble(value)) >>> 2) * 65536 + (scramble(seed ^ (value + 0x9e3779b9)) & 65535);

export function seedOf(text: string): number {
  let seed = 0;
  for (let index = 0; index < text.length; index++) seed = scramble(seed + text.charCodeAt(index));
  return seed;
}

export const profileOf = (prowess: Prowess, role: Profile['role']): Profile => ({
  ...prowess,
  role,
  seed: seedOf(prowess.name),
  findsRumors: role !== 'marker' && canDiscover({ role }),
});

/** For a piece that never fights. */
const harmless = (name: string, role: Profile['role']): Profile =>
  profileOf(
    {
      name,
      kind: name,
      strength: [0, 0],
      turnsAt: 1,
      diesAt: 1,
      move: 0,
      rerolls: false,
      sneaks: false,
      stalls: false,
      fast: false,
      delivers: false,
      ambush: 0,
      ownAction: undefined,
      leadership: undefined,
      passesChaos: false,
      actsInChaos: false,
      restoresOrder: false,
      builds: false,
      forageDice: 0,
      characterActions: 0,
      attackShift: 0,
      defenceShift: 0,
      extraHits: 0,
      alwaysWins: false,
      ignoresTerrain: false,
      infection: 0,
      guard: 0,
      guns: [[], []],
      ammoPerShot: 0,
      suppliesPerShot: 0,
    },
    role,
  );

export function makePiece(
  { id, sort, profile }: Pick<Piece, 'id' | 'sort' | 'profile'>,
  site: Site,
  hits = 0,
  flags = 0,
  granted = 0,
): Piece {
  const key = keyOf(profile.seed, ((site.lane * 16 + site.spot) * 32 + hits) * 16 + (flags & LASTING));
  return { id, sort, profile, site, hits, flags, granted, key };
}

export const markerAt = (sort: Sort, site: Site, hits = 0): Piece =>
  makePiece({ id: sort, sort, profile: plain(sort) }, site, hits);

const plainProfiles = new Map<string, Profile>();

export function plain(name: string, role: Profile['role'] = 'marker'): Profile {
  const profile = plainProfiles.get(name) ?? harmless(name, role);
  plainProfiles.set(name, profile);
  return profile;
}

/** Hits may be an average, hence the half. */
export const sideOf = (profile: Profile, hits: number): 0 | 1 => (hits > profile.turnsAt - 0.5 ? 1 : 0);
export const isDead = (profile: Profile, hits: number): boolean => hits > profile.diesAt - 0.5;
export const strengthAt = (profile: Profile, hits: number): number => profile.strength[sideOf(profile, hits)];
