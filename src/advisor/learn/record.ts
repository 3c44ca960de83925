import { type Action, type DirectPath, directPath, type Setup } from '../../engine/app';
import { worthOfEnding } from '../imagine';
import { type Sketch, sketchOf } from '../sketch/sketch';
import { assetsOf } from '../value/assets';
import { Reading } from '../value/features';
import { readSketch } from '../value/judge';
import { type Hour, hourOf } from '../value/network';
import { Survey } from '../value/survey';

/** The features of one position, packed, since hundreds of thousands are kept. */
export interface Example {
  indexes: Uint8Array;
  values: Float32Array;
  /** Where each part's features end. */
  ends: number[];
  hour: Hour;
  /** The log-odds that the network has no part in. */
  assets: number;
}

/** A game as the position at the end of each open phase, and how it came out. */
export interface Lesson {
  examples: Example[];
  outcome: number;
}

const reading = new Reading();

export function exampleOf(sketch: Sketch): Example {
  const ends = readSketch(sketch, reading);
  return {
    indexes: reading.indexes.slice(0, reading.length),
    values: reading.values.slice(0, reading.length),
    ends,
    hour: hourOf(sketch.outlook),
    assets: assetsOf(new Survey(sketch), true),
  };
}

/** Undefined for a game that the rules no longer allow. `look` sees the end of each open phase. */
export function lessonFrom(
  setup: Setup,
  actions: readonly Action[],
  look?: (table: DirectPath) => void,
): Lesson | undefined {
  const table = directPath(setup);
  const examples: Example[] = [];
  for (const action of actions) {
    if (table.check(action)) return undefined;
    if (action.type === 'end-phase') {
      examples.push(exampleOf(sketchOf(table)));
      look?.(table);
    }
    table.act(action);
  }
  return table.world.ending ? { examples, outcome: worthOfEnding(table.world) } : undefined;
}
