import * as z from 'zod/mini';
import { PACKS } from '../../packs/all-packs';
import type { Pack } from '../../rules/pack';
import type { Shapes } from '../../rules/shapes';

export const SHAPES: Shapes = {
  array: z.array,
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  looseObject: z.looseObject,
  optional: z.optional,
  record: z.record,
  strictObject: z.strictObject,
  string: z.string,
  union: z.union,
  unknown: z.unknown,
};

/** The keys that the packs add to an object, each of which may be left out. */
export function keysFromPacks(keysOf: (pack: Pack) => z.core.$ZodShape | undefined): Record<never, never> {
  const keys = PACKS.flatMap((pack) => Object.entries(keysOf(pack) ?? {}));
  return Object.fromEntries(keys.map(([key, schema]) => [key, z.optional(schema)]));
}
