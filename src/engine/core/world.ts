import type { Action } from './action';
import type { Decision } from './decision';
import type { CardRef } from './entry';
import type { Length, Level, Phase, Place, Role, RuleId, Sides, SpaceMarker, Track, UnitId } from './words';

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
  /** What it has done or been given this round. */
  thisRound: string[];
  /** What holds only until it leaves its place. */
  whileHere: string[];
}

/** What an Event card shows, apart from its effect. */
export interface EventNumbers {
  refugeeMoves: number;
  outbreak: boolean;
  eat: number | 'die';
  zeds: (Track | 'all' | 'story')[];
  actions: number;
}

export type Span = 'phase' | 'round' | 'game';

export interface LastingEffect extends CardRef {
  until: 'round' | 'game';
}

/** Everything on the table and in the box, as plain JSON. Modules add their own parts to this interface. */
export interface World {
  setup: Required<Setup>;
  rng: number[];
  /** Fixed dice, rolled before any random one. */
  dice: number[];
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
  /** One entry for each use of something that has a limit. */
  used: Record<Span, string[]>;
  ending: { outcome: 'won' | 'lost'; rule: RuleId; cause: string } | null;
}

/** An answer to a decision: an option, or an any-time play. */
export type Answer = string | Action;

export interface GameState {
  world: World;
  decision?: Decision;
  /** How to get back to the open decision. A null action is the start of the game. */
  resolving?: { from: World; action: Action | null; answers: Answer[] };
}
