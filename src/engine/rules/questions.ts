import { choose, chooseId, type Options, type Question } from '../kernel/choose';
import type { OptionNote } from '../kernel/decision';
import type { Flow, Game } from '../kernel/game';
import { must } from '../kernel/lists';
import type { Combat } from './combat/combat-report';
import type { EntryKinds } from './entry';
import type { Place, Track, UnitId } from './words';
import type { Unit } from './world';

export interface Routine {
  group: 'dice' | 'rerolls' | 'saving-rolls' | 'keep-cards';
  usual: string;
  /** Of a roll: the change on offer could give a better result. */
  improvable?: boolean;
}

declare module '../kernel/decision' {
  interface OptionKinds extends EntryKinds {
    space: true;
    track: true;
    /** A card of any kind in the hand. */
    hand: true;
    /** A kind of unit that is not in play yet. */
    'new-unit': true;
  }

  interface OptionNote {
    combat?: Combat;
    dice?: number[];
  }

  interface Decision {
    space?: Place;
    combat?: Combat;
    dice?: number[];
    routine?: Routine;
    /** The prompt says what the card on offer does, so its option need not. */
    explained?: boolean;
    /** It asks who takes the next of several Hits: how many have been shared out, and how many are left. */
    share?: { given: number; left: number };
    /** It asks how the next point of a cost is paid, or who takes it as a Hit. `chosen`: the Hit was one way of several. */
    toll?: { paid: number; left: number; chosen?: boolean };
    /** The unit and the player that it is about, apart from its options. */
    unit?: UnitId;
    player?: number;
  }
}

export const chooseUnit = (game: Game, question: Question, units: Options<Unit>, note?: (unit: Unit) => OptionNote) =>
  choose(game, question, units, { of: 'unit', id: (unit) => unit.id, note });

export const chooseSpace = (game: Game, question: Question, spaces: Options<Place>) =>
  chooseId(game, 'space', question, spaces);

export function* chooseTrack(game: Game, question: Question, tracks: readonly Track[]): Flow<Track> {
  return must(yield* chooseId(game, 'track', question, tracks), 'a track');
}
