import type { Action, Answer } from './action';
import type { Decision } from './decision';
import type { Happening, Involved } from './happening';
import type { RuleId } from './refusal';
import type { World } from './world';

/** A rule at work. It changes the world, and yields whenever the players must decide. */
export type Flow<Result = void> = Generator<Decision, Result, Answer>;

/** A world while rules run on it. */
export interface Game {
  world: World;
  rules: RuleSet;
  /** Null when nobody is listening, as in a simulation. */
  witness: ((happening: Happening & Involved) => void) | null;
  /** By hook, the listeners that are on the table. An index, which is filled as it is asked. */
  audience: Map<string, readonly Listener[]>;
  /** While above 0, consequences wait in `later`. */
  holds: number;
  later: (() => Flow)[];
}

/** The rules of one game, put together from its packs. */
export interface RuleSet {
  /** By hook, in the order in which they are heard. */
  listeners: ReadonlyMap<string, readonly Listener[]>;
  goalsOf(game: Game): readonly Goal[];
  perform(game: Game, action: Action): Flow;
  /** A consequence of how the world stands, which goes before those that wait. */
  overdue(game: Game): Flow | undefined;
}

/** Questions that the rules put to whatever is in play, as [subject, answer]. Answering changes nothing. */
// biome-ignore lint/suspicious/noEmptyInterface: the rules and the packs add to it
export interface Queries {}

/** Moments at which whatever is in play may act, and ask the players. Some subjects are there to be changed. */
export interface Moments {
  setup: null;
}

/** An answer to a query, with who gave it, so that the UI can say why. */
export interface Said<Value> {
  rule: RuleId;
  name: string;
  value: Value;
}

export interface Listener {
  hears: string[];
  /** False while its card or its kind of unit is not on the table at all. */
  isOnTable(game: Game): boolean;
  answer<Name extends keyof Queries>(
    game: Game,
    name: Name,
    subject: Queries[Name][0],
    answers: Said<Queries[Name][1]>[],
  ): void;
  react<Name extends keyof Moments>(game: Game, name: Name, subject: Moments[Name]): Flow;
  isInPlay(game: Game): boolean;
}

/** When goals are judged, and what they are told. */
export interface Occasions {
  /** The game waits for the next action. */
  rest: Record<never, never>;
}

export type Occasion = { [Is in keyof Occasions]: { is: Is } & Occasions[Is] }[keyof Occasions];

export interface Standing {
  status: 'open' | 'met' | 'failed';
  /** While it is open: whether it would be met if it were judged now. */
  holds?: boolean;
  /** How much there is, and how much it takes. */
  progress?: [have: number, need: number] | undefined;
  /** The sentence for an ending that it decides. */
  cause?: string;
}

export interface Goal {
  id: string;
  title: string;
  /** To fail one that must be `kept` or `won` loses the game. To meet all that must be `won` wins it. */
  stake: 'kept' | 'won' | 'side';
  /** Without an occasion, it is only being looked at. */
  judge(game: Game, occasion?: Occasion): Standing;
}
