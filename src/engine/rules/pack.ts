import type * as z from 'zod/mini';
import type { ActionType } from '../kernel/action';
import type { Game, Goal, Listener } from '../kernel/game';
import { type Hooks, listen } from '../kernel/listener';
import type { Refusal } from '../kernel/refusal';
import type { World } from '../kernel/world';
import type { ActionRules } from './actions/action-rule';
import type { Arrival } from './combat/sides';
import type { EventCard, StoryCard, UnitKind, UnitMarker } from './definitions';
import { type Card, type Entry, entryFor } from './entry';
import type { AimRules } from './missions/aim';
import type { PlacedUnit, Position, Summary, UnitSummary } from './position';
import type { Shapes } from './shapes';
import type { Piece, SpaceView, View } from './view';
import type { Feature, Length, Level, Place, Track } from './words';
import type { Unit } from './world';

/** A pack's own part of the world, under one key. */
interface Slice<Key extends keyof World> {
  key: Key;
  schema(shapes: Shapes): z.ZodMiniType<NonNullable<World[Key]>>;
  start(game: Game): NonNullable<World[Key]>;
  /** Puts what is hidden into a fixed order, then deals it again. */
  disguise?(game: Game): void;
}

/** A pack's keys in a scenario's position. */
interface PositionKeys {
  keys?(shapes: Shapes): z.core.$ZodShape;
  unitKeys?(shapes: Shapes): z.core.$ZodShape;
  /** Also called with the pack off, so that a position which uses its keys can be refused. */
  layOut(game: Game, position: Position): void;
  write?(game: Game): Position;
  writeUnit?(game: Game, unit: Unit): Partial<PlacedUnit>;
}

/** By Act, how many special and normal Event cards are dealt. */
export interface DeckCounts {
  special: number[];
  normal: number[];
}

export interface LevelRules {
  number: Level;
  decks: Partial<Record<Length, DeckCounts>>;
  /** The part of a rule or card that needs one of these is skipped. */
  lacks?: Feature[];
  /** Whether a unit or a Story card of its packs is in the box. Without this, all up to its level are. */
  admits?(item: UnitKind | StoryCard): boolean;
  /** By card, its summary where the level changes what it does. */
  summaries?: Record<string, string>;
}

/** A part of the box that is in or out of a game as a whole. */
export interface Pack {
  id: string;
  title: string;
  /** A setup asks for a pack by its `level`, or as one of its `modules` or `houseRules`. Any other is only needed. */
  level?: LevelRules;
  chosenIn?: 'modules' | 'houseRules';
  needs?: Pack[];
  /** The ids of packs that it uses where they are in the game, and does without elsewhere. */
  worksWith?: string[];

  tracks?: readonly Track[];
  rooms?: Place[];
  chaosMarkers?: number;
  units?: UnitKind[];
  events?: EventCard[];
  stories?: StoryCard[];
  markers?: UnitMarker[];
  /** What can be read about its other things. */
  entries?: Entry[];

  /** A scenario's mission takes the place of those that must be won. */
  goals?: Goal[];
  /** The kinds of goal that it lets a mission set. */
  aims?: AimRules;
  listeners?: Listener[];
  actions?: ActionRules;
  state?: { [Key in keyof World]-?: Slice<Key> }[keyof World];
  position?: PositionKeys;
  /** What makes a stored or laid-out game impossible. */
  problems?(game: Game): Iterable<string>;
  /** Why no game played by the rules would come to rest like this. */
  doubts?(game: Game): Iterable<Refusal>;

  /** These two are asked with the pack off too, so that every game's view and summary have the same keys. */
  view?: {
    table?(game: Game): Partial<View>;
    piece?(game: Game, unit: Unit): Partial<Piece>;
    space?(game: Game, place: Place): Partial<SpaceView>;
  };
  summary?: { table?(game: Game): Partial<Summary>; unit?(unit: Unit): Partial<UnitSummary> };
}

declare module '../kernel/game' {
  interface RuleSet {
    packs: readonly Pack[];
    lacks: readonly Feature[];
    summaries: Readonly<Record<string, string>>;
    tracks: readonly Track[];
    trackSpaces: readonly Place[];
    rooms: readonly Place[];
    /** By place, by number of steps: the other places of the board that are no farther away. */
    nearby: ReadonlyMap<Place, readonly (readonly Place[])[]>;
    /** All that a position may name, also from the levels above. */
    units: ReadonlyMap<string, UnitKind>;
    events: ReadonlyMap<string, EventCard>;
    stories: ReadonlyMap<string, StoryCard>;
    markers: ReadonlyMap<string, UnitMarker>;
    /** What this game is dealt from. */
    box: { units: UnitKind[]; events: EventCard[]; stories: StoryCard[]; chaosMarkers: number; deck: DeckCounts };
    actions: ActionRules;
    actionList: NonNullable<ActionRules[ActionType]>[];
    /** It leads back into the rules that call it, so it comes through here and not by import. */
    arrive(game: Game, units: readonly Unit[], from: Place | null): Flow<Arrival>;
  }
}

/** A house rule is a card whose hooks are always in force. */
export const houseRule = (card: Card, hooks: Hooks): Pack => ({
  id: card.id,
  title: card.title,
  chosenIn: 'houseRules',
  listeners: [listen(card, hooks)],
  entries: [entryFor('house', 'House rule', card)],
});
