import type { Arrival } from '../combat/arrival-outcome';
import type { Action, ActionOf, ActionType, Offer } from './action';
import type { Candidates } from './candidates';
import type { AbilityText } from './entry';
import type { Flow, Game } from './game';
import type { Hooks } from './hooks';
import type { Listener } from './listener';
import type { Phase, Place, Refusal, Role, RuleId, Sides, Track } from './words';
import type { EventNumbers, Unit } from './world';

export interface Cost {
  actions?: number;
  refugeeMoves?: number;
  supplies?: number;
  ammo?: number;
  /** Whose granted Actions are spent first. */
  unit?: Unit;
}

/** Something that the players set off: an ability, a Keep card, a card's option or a rumor's use. */
export interface Power<Self = null> {
  /** The Action Phase unless stated. `open` is either open phase; `any-time` also interrupts a decision. */
  when?: 'prfn' | 'open' | 'any-time';
  cost?: Cost;
  /** Why it would do nothing now. */
  check?(game: Game, self: Self): string | false;
  use(game: Game, self: Self): Flow;
}

export interface Ability extends AbilityText {
  onEntry?(game: Game, self: Unit): Flow;
  hooks?: Hooks<Unit>;
  /** In force whether or not the unit is in play, for what it leaves behind. */
  always?: Hooks;
  power?: Power<Unit>;
}

export interface UnitKind {
  id: string;
  title: string;
  shortName: string;
  icon: string;
  role: Role;
  level: number;
  /** Absent where the counters differ. */
  strength?: Sides;
  hits: Sides;
  move: number;
  traits: string[];
  abilities: Ability[];
  summary: string;
  ruling?: string;
}

export interface Card {
  id: string;
  title: string;
  summary: string;
  text: string;
  icon?: string;
  ruling?: string;
}

export interface EventEffect {
  phase?: Phase;
  skips?: Phase[];
  onReveal?(game: Game): Flow;
  atStart?(game: Game): Flow;
  atEnd?(game: Game): Flow;
  /** In force through `phase`, or from then on with `untilRoundEnds`. */
  hooks?: Hooks;
  untilRoundEnds?: boolean;
  /** In force while the card is among the lasting effects. */
  lasting?: Hooks;
  power?: Power;
}

export interface EventCard extends Card, EventNumbers, EventEffect {
  level: number;
  act: number;
  kind: 'normal' | 'special' | 'finale' | 'extra';
  /** `before` and `after` are relative to the effect at the start of the phase. */
  pressure?: { kinds: ('move' | 'place')[]; at: 'before' | 'after' | 'end' };
}

export type StoryTrack = Track | 'choice' | 'most-zeds' | 'fewest-zeds' | 'most-chaos' | 'least-chaos';

export interface StoryCard extends Card {
  level: number;
  track: StoryTrack;
  /** Keep cards only: when to play it. */
  timing?: string;
  resolve?(game: Game): Flow;
  power?: Power;
  /** In force while the card is in the hand. */
  hooks?: Hooks;
  /** In force, and on offer, while the card is among the lasting effects. */
  lasting?: Hooks;
  lastingPower?: Power;
}

/** One type of action. `check` serves `legalActions`, refusals and the UI's "why not" alike. */
export interface ActionRule<Type extends ActionType> {
  /** What the log cites for its cost. */
  rule: RuleId;
  /** A refusal for lack of an Action cites `rule`, not the general rule on paying. */
  ownsCost?: boolean;
  /** It always takes an Action, or does so outside the PRFN phase, so the search for legal actions can pass it over. */
  takes?: 'action' | 'action-after-prfn';
  /** Adds at least every legal action of this type. */
  candidates(game: Game, list: Candidates): void;
  check(game: Game, action: ActionOf<Type>): Refusal | null;
  cost?(game: Game, action: ActionOf<Type>): Cost;
  perform(game: Game, action: ActionOf<Type>): Flow;
  /** Its button. Moves have none. */
  offer?(game: Game, action: ActionOf<Type>): Partial<Offer> & Pick<Offer, 'label' | 'icon'>;
  anyTime?(game: Game, action: ActionOf<Type>): boolean;
  /** True when it is no reason to stop in the PRFN phase. */
  idle?(game: Game): boolean;
}

/** The part of an action's rule that lists its candidates. */
export type Lister = Pick<ActionRule<ActionType>, 'candidates' | 'idle'>;

export type ActionRules = { [Type in ActionType]?: ActionRule<Type> };

/** A part of the game that is in or out as a whole. */
export interface Module {
  units?: UnitKind[];
  listeners: Listener[];
  actions?: ActionRules;
}

export interface RuleSet {
  tracks: readonly Track[];
  trackSpaces: readonly Place[];
  /** By place, by number of steps: the other places of the board that are no farther away. */
  nearby: ReadonlyMap<Place, readonly (readonly Place[])[]>;
  units: ReadonlyMap<string, UnitKind>;
  /** By kind of unit, its abilities that have a power. */
  powersOf: ReadonlyMap<string, readonly Ability[]>;
  events: ReadonlyMap<string, EventCard>;
  stories: ReadonlyMap<string, StoryCard>;
  actions: ActionRules;
  /** Every type of action, and those that may be legal in the PRFN phase, with no Action left, and during a decision. */
  listers: Record<'all' | 'prfn' | 'noAction' | 'anyTime', readonly Lister[]>;
  /** By hook. */
  listeners: ReadonlyMap<string, readonly Listener[]>;
  /** The names of the hooks, by the id of their listener. */
  hooksOf: ReadonlyMap<string, readonly string[]>;
  /** These three lead back into the rules that call them, so they come through here and not by import. */
  arrive(game: Game, units: readonly Unit[], from: Place | null): Flow<Arrival>;
  uncheckedOutbreak(game: Game): Flow;
  perform(game: Game, action: Action): Flow;
}
