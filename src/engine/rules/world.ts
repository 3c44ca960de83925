import type { CardRef } from './entry';
import type { Activation, Length, Level, Phase, Place, Role, Sides, SpaceMarker, Track, UnitId } from './words';

export interface Setup {
  level: Level;
  modules: string[];
  length?: Length;
  players?: number;
  /** Up to 4 Heroes and 1 heroic Civilian. The rest are drawn at random. */
  heroes?: string[];
  houseRules?: string[];
  seed?: number;
}

// What the rules remember for a while. A card or a pack adds its own fields, as `burning-zeds.ts` does.

export interface UnitRoundNotes {
  movedInPrfn?: boolean;
  healed?: boolean;
  halted?: boolean;
  /** Its Character Actions that are spent, by id. */
  abilities?: Record<string, true>;
}

export interface UnitPlaceNotes {
  /** A mount and its rider name each other, so they part when either is moved alone. */
  rider?: UnitId;
  mount?: UnitId;
}

export interface PhaseNotes {
  ended?: boolean;
  /** A card lets units act as in the Action Phase. */
  interlude?: boolean;
  suppliesSpent?: number;
}

export interface RoundNotes {
  equipped?: boolean;
}

export interface GameNotes {
  /** The abilities that work once a game and are spent, by kind of unit and id. */
  abilities?: Record<string, Record<string, true>>;
}

export interface Unit {
  id: UnitId;
  /** The id of its `UnitKind`. */
  is: string;
  role: Role;
  at: Place;
  strength: Sides;
  /** Counted over both sides. */
  hits: number;
  coma: boolean;
  defiant: boolean;
  markers: string[];
  /** Actions that only this unit can spend. */
  granted: number;
  /** The round in which it reached its place. */
  since: number;
  thisRound: UnitRoundNotes;
  /** What holds only until it leaves its place. */
  whileHere: UnitPlaceNotes;
}

/** What an Event card shows, apart from its effect. */
export interface EventNumbers {
  refugeeMoves: number;
  outbreak: boolean;
  eat: number | 'die';
  zeds: Activation[];
  actions: number;
}

export interface LastingEffect extends CardRef {
  until: 'round' | 'game';
}

declare module '../kernel/world' {
  interface World {
    setup: Required<Setup>;
    round: number;
    phase: Phase;
    /** A card's id, or a scenario's plain card. */
    event: string | EventNumbers;
    events: (string | EventNumbers)[];
    /** The Event cards of earlier rounds. */
    eventDiscard: string[];
    /** The Act of each round. */
    night: number[];
    stories: (string | { track: Track })[];
    /** Drawn, and not yet resolved. */
    storiesDrawn: string[];
    storyDiscard: string[];
    hand: string[];
    lasting: LastingEffect[];
    supplies: number;
    ammo: number;
    infection: number;
    chaosPool: number;
    eventActions: number;
    playerActions: boolean[];
    refugeeMoves: number;
    /** Each player's Hero. */
    owners: (UnitId | null)[];
    units: Unit[];
    markers: Record<Place, SpaceMarker[]>;
    zedBag: Sides[];
    superZedBag: string[];
    spareCivilians: Sides[];
    /** Markers that Zeds have carried out of play. */
    spentMarkers: string[];
    /** Numbers the ids of new Zeds and Civilians. */
    serial: number;
    thisPhase: PhaseNotes;
    thisRound: RoundNotes;
    thisGame: GameNotes;
  }
}
