import * as z from 'zod/mini';
import type { Position } from '../../rules/position';
import { MAX_INFECTION, MAX_STOCK } from '../../rules/resources';
import { SPACE_MARKERS } from '../../rules/words';
import { missionSchema } from '../schema/mission-schema';
import { sayProblem } from '../schema/problem';
import { idList, setupSchema, wholeNumber } from '../schema/setup-schema';
import { keysFromPacks, SHAPES } from '../schema/shapes';
import { activationSchema, deckSchema, eatSchema, plainStorySchema, sidesSchema } from '../schema/state-schema';
import { misspelling } from './misspelling';

const text = z.string();

export const placedUnitSchema = z.strictObject({
  is: z.optional(text),
  at: text,
  strength: z.optional(sidesSchema),
  hits: z.optional(wholeNumber()),
  defiant: z.optional(z.boolean()),
  coma: z.optional(z.boolean()),
  markers: z.optional(idList),
  granted: z.optional(wholeNumber(99)),
  ...keysFromPacks(({ position }) => position?.unitKeys?.(SHAPES)),
});

const plainEventSchema = z.partial(
  z.strictObject({
    refugeeMoves: wholeNumber(99),
    outbreak: z.union([z.enum(['check', 'none']), z.boolean()]),
    eat: eatSchema,
    zeds: z.union([z.array(activationSchema), z.literal('all')]),
    actions: wholeNumber(99),
  }),
);

export const positionSchema: z.ZodMiniType<Position> = z.partial(
  z.strictObject({
    phase: z.enum(['action', 'prfn']),
    actions: wholeNumber(99),
    refugeeMoves: wholeNumber(99),
    supplies: wholeNumber(MAX_STOCK),
    ammo: wholeNumber(MAX_STOCK),
    infection: wholeNumber(MAX_INFECTION),
    units: z.record(text, placedUnitSchema),
    markers: z.record(text, z.array(z.enum(SPACE_MARKERS))),
    event: z.union([text, plainEventSchema]),
    events: z.array(z.union([text, plainEventSchema])),
    deck: deckSchema,
    stories: z.array(z.union([text, plainStorySchema])),
    storyDiscard: idList,
    hand: idList,
    owners: z.array(z.nullable(text)),
    ...keysFromPacks(({ position }) => position?.keys?.(SHAPES)),
  }),
);

/** Actions stay unchecked here, so that a script can show a malformed one being refused. */
const stepSchema = z.partial(
  z.looseObject({
    do: z.unknown(),
    choose: idList,
    stop: z.boolean(),
    refuse: z.unknown(),
    rule: text,
    expect: z.record(text, z.unknown()),
  }),
);

/** Keys that it does not know are kept, for lessons and puzzles to add their own. */
const scenarioSchema = z.looseObject({
  format: z.literal(1),
  title: text,
  setup: z.strictObject(setupSchema.shape),
  position: z.optional(positionSchema),
  mission: z.optional(missionSchema),
  dice: z.optional(z.array(z.int().check(z.minimum(1), z.maximum(6)))),
  script: z.optional(z.array(stepSchema)),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type ScriptStep = z.infer<typeof stepSchema>;

export function parseScenario(given: unknown): { ok: true; scenario: Scenario } | { ok: false; problem: string } {
  const parsed = scenarioSchema.safeParse(given);
  if (!parsed.success) return { ok: false, problem: `${sayProblem(parsed.error, 'The scenario')}.` };
  const problem = misspelling(parsed.data);
  return problem ? { ok: false, problem } : { ok: true, scenario: parsed.data };
}
