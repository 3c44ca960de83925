import type { GameState } from '../../engine/app';
import { type Action, type DirectPath, directPath, type Setup } from '../../engine/app';
import { worthOfEnding } from '../imagine';
import type { Hour } from '../sketch/hour';
import { scramble } from '../sketch/piece';
import { type Sketch, sketchOf } from '../sketch/sketch';
import { type Assets, assetsOf } from '../value/assets';
import { Reading } from '../value/features';
import { readSketch } from '../value/judge';
import { Survey } from '../value/survey';

/** The features of some parts of positions, packed, since millions are kept. */
export interface Sheet {
  indexes: Uint16Array;
  values: Float32Array;
  /** Where each part's features end. */
  ends: number[];
}

export interface Example {
  /** By their places on a sheet. */
  parts: number[];
  hour: Hour;
  assets: Assets;
}

/** A game as the position at the end of each open phase, and how it came out. */
export interface Lesson {
  sheet: Sheet;
  examples: Example[];
  /** Undefined where a goal ended the game first, since the network learns only whether the town holds. */
  outcome: number | undefined;
}

const reading = new Reading();

/** Writes positions onto one sheet. A part that several share is written, and later weighed, only once. */
export class Recorder {
  private readonly indexes: number[] = [];
  private readonly values: number[] = [];
  private readonly ends: number[] = [];
  private readonly places = new Map<number, number>();

  exampleOf(sketch: Sketch, luck = 0): Example {
    const parts = readSketch(sketch, reading).map((end, part, ends) => this.placeOf(ends[part - 1] ?? 0, end));
    const { amounts, fixed } = assetsOf(new Survey(sketch), true, false);
    return { parts, hour: sketch.outlook.hour, assets: { amounts, fixed: fixed + luck } };
  }

  private placeOf(first: number, end: number): number {
    let key = 0;
    for (let at = first; at < end; at++) key += scramble((reading.indexes[at] ?? 0) + 1) * (reading.values[at] ?? 0);
    const known = this.places.get(key);
    if (known !== undefined) return known;
    for (let at = first; at < end; at++) {
      this.indexes.push(reading.indexes[at] ?? 0);
      this.values.push(reading.values[at] ?? 0);
    }
    this.places.set(key, this.ends.length);
    return this.ends.push(this.indexes.length) - 1;
  }

  get sheet(): Sheet {
    return { indexes: new Uint16Array(this.indexes), values: new Float32Array(this.values), ends: this.ends };
  }
}

/** Whether the town held, or undefined if a mission's goal ended the game before that was known. */
export function outcomeOf({ game, world }: DirectPath): number | undefined {
  const { ending, mission, events } = world;
  if (!mission) return worthOfEnding(world);
  if (game.rules.goalsOf(game).some(({ id, stake }) => id === ending?.goal && stake === 'kept')) return 0;
  return events.length === 0 ? 1 : undefined;
}

/** Undefined for a game that the rules no longer allow. `look` sees the end of each open phase. */
export function lessonFrom(
  start: GameState | Setup,
  actions: readonly Action[],
  look?: (table: DirectPath) => void,
): Lesson | undefined {
  const table = directPath(start);
  const recorder = new Recorder();
  const examples: Example[] = [];
  for (const action of actions) {
    if (table.check(action)) return undefined;
    if (action.type === 'end-phase') {
      examples.push(recorder.exampleOf(sketchOf(table)));
      look?.(table);
    }
    table.act(action);
  }
  return table.world.ending ? { sheet: recorder.sheet, examples, outcome: outcomeOf(table) } : undefined;
}
