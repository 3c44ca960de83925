// A scenario's position and the summary that its checks read. A pack adds its own keys to each.

import type { World } from '../kernel/world';
import type { Place, SpaceMarker, UnitId } from './words';
import type { EventNumbers, Unit } from './world';

export interface PlacedUnit {
  is?: string;
  at: Place;
  strength?: [number, number];
  hits?: number;
  defiant?: boolean;
  coma?: boolean;
  markers?: string[];
  granted?: number;
}

export interface PlainEvent extends Partial<Omit<EventNumbers, 'outbreak' | 'zeds'>> {
  outbreak?: 'check' | 'none' | boolean;
  zeds?: EventNumbers['zeds'] | 'all';
}

export interface Position {
  phase?: 'action' | 'prfn';
  actions?: number;
  refugeeMoves?: number;
  supplies?: number;
  ammo?: number;
  infection?: number;
  units?: Record<UnitId, PlacedUnit>;
  markers?: Record<Place, SpaceMarker[]>;
  event?: string | PlainEvent;
  events?: (string | PlainEvent)[];
  /** In place of `events`: the whole deck, dealt by the seed. */
  deck?: (number | string)[];
  stories?: World['stories'];
  storyDiscard?: string[];
  hand?: string[];
  /** Each player's Hero. Without it, the Heroes are dealt in order. */
  owners?: (UnitId | null)[];
}

/** A position that no game could be in. */
export class ImpossiblePosition extends Error {}

export interface UnitSummary extends Pick<Unit, 'is' | 'at' | 'hits' | 'defiant' | 'coma'> {}

export interface Summary
  extends Pick<World, 'round' | 'phase' | 'supplies' | 'ammo' | 'infection' | 'refugeeMoves' | 'chaosPool' | 'hand'> {
  superZeds: number;
  actions: number;
  outcome: 'playing' | 'won' | 'lost';
  units: Record<UnitId, UnitSummary>;
  zeds: Record<Place, number>;
  markers: Record<Place, SpaceMarker[]>;
}
