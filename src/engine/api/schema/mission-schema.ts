import * as z from 'zod/mini';

const values = z.optional(z.array(z.unknown()));
const number = z.optional(z.int());

export const pathAimSchema = z.strictObject({
  say: z.optional(z.string()),
  path: z.string(),
  oneOf: values,
  noneOf: values,
  least: number,
  most: number,
});

export const missionSchema = z.strictObject({
  goals: z.array(z.extend(pathAimSchema, { is: z.literal('path') })).check(z.minLength(1)),
  round: z.optional(z.int().check(z.minimum(1))),
  during: z.optional(z.boolean()),
});
