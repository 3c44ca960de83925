import * as z from 'zod/mini';
import { actionSchema, ENTRY_KINDS } from '../../engine/app';
import { FORMAT, MAX_NAME } from './write';

const MAX_CHECKPOINTS = 1000;
const LAST_DATE = 8.64e15;

const count = z.int().check(z.minimum(0));
const date = count.check(z.maximum(LAST_DATE));
const text = (longest: number) => z.string().check(z.maxLength(longest));
const actions = z.array(actionSchema);
const moreOfLine = z.object({
  card: z.optional(z.object({ kind: z.enum(ENTRY_KINDS), id: z.string() })),
  mentions: z.optional(
    z.array(
      z.object({
        words: text(200),
        player: z.optional(count),
        hero: z.optional(z.literal(true)),
        superZed: z.optional(z.literal(true)),
      }),
    ),
  ),
  pulse: z.optional(z.object({ infection: count, chaos: count, nearestZed: z.nullable(z.int()) })),
});

export const headSchema = z.looseObject({ format: z.literal(FORMAT) });
export const versionSchema = z.object({ version: z.int().check(z.minimum(1)) });

/** States are left to the engine's `readState`, and an origin to its mode. */
export const fileSchema = z.object({
  name: text(MAX_NAME),
  named: z.optional(date),
  began: date,
  played: date,
  names: z.array(text(MAX_NAME)),
  actor: z._default(count, 0),
  origin: z.looseObject({ mode: text(MAX_NAME) }),
  rewound: z.boolean(),
  setup: z.unknown(),
  snapshot: z.looseObject({ resolving: z.optional(z.looseObject({ answers: z.array(z.unknown()) })) }),
  actions,
  undone: actions,
  floor: z.object({ actions: count, lines: count, linesAtRest: count, change: z.unknown() }),
  checkpoints: z
    .array(z.object({ round: count, actions: count, lines: count, change: z.unknown() }))
    .check(z.minLength(1), z.maxLength(MAX_CHECKPOINTS)),
  linesAtRest: count,
  log: z.object({
    words: z.array(text(2000)),
    lines: z.array(z.tuple([count, z.array(count), z.optional(moreOfLine)])),
  }),
});

export type SaveFile = z.infer<typeof fileSchema>;
