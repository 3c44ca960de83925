import type { Action } from '../kernel/action';
import type { Goal, Standing } from '../kernel/game';
import type { Refusal, RuleId } from '../kernel/refusal';
import type { Ending } from '../kernel/world';
import type { SpaceKind } from './board/map';
import type { Combat } from './combat/combat-report';
import type { CardRef, ScoreLine } from './entry';
import type { Mention } from './happenings';
import type { TimeLeft } from './missions/deadline';
import type { Routine } from './questions';
import type { Epilogue } from './round/epilogue';
import type {
  Activation,
  Feature,
  Length,
  Level,
  Phase,
  Place,
  Role,
  Sides,
  SpaceMarker,
  Track,
  UnitId,
} from './words';

export interface Piece {
  id: UnitId;
  /** Its entry of the kind `unit`. */
  is: string;
  role: Role;
  /** "Sheriff Hunt", "Civilians 4", "Zeds 7". */
  name: string;
  /** Fits under a counter: "Hunt". */
  shortName: string;
  icon: string;
  at: Place;
  /** As it stands now; null for a piece that never fights. */
  strength: number | null;
  printedStrength: Sides;
  /** Hits taken, over both sides. */
  hits: number;
  /** Hits that each side takes. */
  hitsPerSide: Sides;
  reduced: boolean;
  move: number;
  coma: boolean;
  defiant: boolean;
  /** Entries of the kind `marker`. */
  markers: string[];
  /** Actions that only this piece can spend. */
  granted: number;
  /** The piece that it rides. */
  mount: UnitId | null;
  /** What else is true of it now: "Truck loaded". */
  status: string[];
  /** The player who owns it, from 0. */
  owner: number | null;
}

export interface SpaceView {
  id: Place;
  /** "The Farm", "Forest 2". */
  name: string;
  kind: SpaceKind;
  track: Track | null;
  /** Null for Start spaces and Town Center. */
  number: number | null;
  /** Named by the map or by a card. */
  named: boolean;
  /** One entry for each marker, so Chaos can repeat. */
  markers: SpaceMarker[];
}

export interface EventFace {
  /** Null for a scenario's plain card. */
  id: string | null;
  title: string;
  summary: string;
  /** The phase of its effect. */
  phase: Phase | null;
  refugeeMoves: number;
  outbreak: boolean;
  eat: number | 'die';
  zeds: Activation[];
  actions: number;
  /** Phases that this round goes without. */
  skips: Phase[];
}

export interface OptionView {
  /** Answer with `{ type: 'choose', option: id }`. */
  id: string;
  label: string;
  /** What choosing it would do. */
  detail: string | null;
  /** The piece, space or card that stands for this option on the table. */
  unit: UnitId | null;
  space: Place | null;
  card: CardRef | null;
  /** The fight that this choice leads to. */
  combat: Combat | null;
  /** The dice as this choice would leave them. */
  dice: number[] | null;
}

export interface DecisionView {
  rule: RuleId;
  prompt: string;
  mentions: Mention[];
  options: OptionView[];
  /** The players' own Heroes that the question is about, apart from those among its options. */
  heroes: UnitId[];
  /** Where it happens. */
  space: Place | null;
  /** The fight or shot under way. */
  combat: Combat | null;
  /** The roll under way. */
  dice: number[] | null;
  /** For a prompt that comes back often: its kind, and the usual answer. */
  routine: Routine | null;
}

export type GoalView = Omit<Goal, 'judge'> & Standing;

export interface EndingView extends Ending {
  lines: ScoreLine[];
  score: number;
  epilogue: Epilogue;
}

/** All that the players may know: no deck order, nothing face down, no dice to come. */
export interface View {
  level: Level;
  /** What this level goes without. */
  lacks: Feature[];
  /** The phases of a round at this level. */
  phases: Phase[];
  /** By card, its summary where this level changes what it does. */
  summaries: Record<string, string>;
  length: Length;
  players: number;
  modules: string[];
  houseRules: string[];
  round: number;
  act: number;
  phase: Phase;
  /** The Act of each Event card of the night, revealed or not, in order. */
  night: number[];
  eventsLeft: number;
  event: EventFace | null;
  supplies: number;
  ammo: number;
  infection: number;
  chaosPool: number;
  eventActions: number;
  /** For each player, whether their Player Action is still there to spend. */
  playerActions: boolean[];
  refugeeMoves: number;
  tracks: Track[];
  /** For each track with Zeds, how many moves its leading Zed is from Town Center. */
  threats: Partial<Record<Track, number>>;
  spaces: SpaceView[];
  /** Every piece but those that left the game. */
  pieces: Piece[];
  /** Keep cards, and what counts as such. */
  hand: CardRef[];
  /** Cards whose effect lasts beyond their play. */
  inEffect: CardRef[];
  storyDiscard: string[];
  /** Top cards that an ability lets the players see. */
  foreseen: CardRef[];
  decision: DecisionView | null;
  goals: GoalView[];
  /** Only in a mission. */
  timeLeft: TimeLeft | null;
  ending: EndingView | null;
}

/** Where a piece could be sent. */
export interface Destination {
  place: Place;
  action: Action;
  refusal: Refusal | null;
  /** Foes there end the move. */
  mustStop: boolean;
}

/** A piece on a vehicle's space, and why it cannot join the passengers already picked. */
export interface Rider {
  unit: UnitId;
  /** For those who get on as a step of its own. */
  boarding?: Action;
  refusal: Refusal | null;
}

export interface FreeAction {
  /** "Initiative". */
  title: string;
  /** The name of the unit that has it. */
  by: string;
  /** It takes Supplies or Ammo, or adds Infection. */
  priced: boolean;
}

export interface Unspent {
  /** Event Actions, Player Actions and the units' own. */
  actions: number;
  free: FreeAction[];
  /** Refugee Movements, while something can still use one. */
  movements: number;
}
