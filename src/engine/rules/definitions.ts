import type { Flow, Game } from '../kernel/game';
import type { Hooks } from '../kernel/listener';
import type { AbilityText, Card } from './entry';
import type { Level, Phase, Place, Role, Sides, Track } from './words';
import type { EventNumbers, Unit } from './world';

export interface Cost {
  actions?: number;
  refugeeMoves?: number;
  supplies?: number;
  ammo?: number;
  /** Whose granted Actions are spent first. */
  unit?: Unit;
}

/** Something that the players set off: an ability, a Keep card, or an option of a card or an item. */
export interface Power<Self = null> {
  /** The Action Phase unless stated. `open` is either open phase; `any-time` also interrupts a decision. */
  when?: 'prfn' | 'open' | 'any-time';
  cost?: Cost;
  /** Why it would do nothing now. */
  check?(game: Game, self: Self): string | false;
  use(game: Game, self: Self): Flow;
}

/** What an ability or a marker comes to on the whole, where no query could tell a planner. */
export interface Knack {
  /** Its Hand-to-hand dice may be rolled again. */
  rerolls?: boolean;
  /** It shares a space with Zeds, and keeps them there half of the time. */
  sneaks?: boolean;
  /** It stops a third of the Zeds' moves around it. */
  stalls?: boolean;
  /** The chance that it fights with 2 shifts, unharmed and without Infection. */
  ambush?: number;
  /** It may move twice. */
  fast?: boolean;
  /** Something happens when it enters Town Center. */
  delivers?: boolean;
  /** Who gets an Action from it in every round: the unit itself, or Civilians on or next to its space. */
  grants?: 'self' | 'civilians';
}

export interface Ability extends AbilityText {
  knack?: Knack;
  /** Using it costs nothing and rules nothing out, so there is never a reason to wait. */
  gift?: boolean;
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
  /** Only where the printed one is not that of its pack. */
  level?: Level;
  /** Absent where the counters differ. */
  strength?: Sides;
  hits: Sides;
  move: number;
  traits: string[];
  /** Where it enters play, whatever brings it. */
  entersAt?: readonly Place[];
  abilities: Ability[];
  summary: string;
  ruling?: string;
  /** It "moves", as every Hero does, where most units "move". */
  singular?: true;
  /** In place of the name of its role. */
  label?: string;
}

export interface UnitMarker extends Card {
  on: 'civilians' | 'zeds';
  knack?: Knack;
  hooks: Hooks;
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

export interface EventCard extends Card, EventEffect {
  numbers: EventNumbers;
  /** Only where the printed one is not that of its pack. */
  level?: Level;
  act: number;
  kind: 'normal' | 'special' | 'finale' | 'extra';
  /** It comes on top of the deck table's numbers. Half of such cards are dealt, and such a finale ends half of all games. */
  added?: true;
  /** `before` and `after` are relative to the effect at the start of the phase. */
  pressure?: { kinds: ('move' | 'place')[]; at: 'before' | 'after' | 'end' };
}

export type StoryTrack = Track | 'choice' | 'most-zeds' | 'fewest-zeds' | 'most-chaos' | 'least-chaos';

export interface StoryCard extends Card {
  /** Only where the printed one is not that of its pack. */
  level?: Level;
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
