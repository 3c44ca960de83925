import * as z from 'zod/mini';
import { MAX_INFECTION, MAX_STOCK } from '../../rules/resources';
import { ACTIVATIONS, PHASES, ROLES, SPACE_MARKERS, TRACKS } from '../../rules/words';
import { ENTRY_KINDS } from '../text/entries';
import { actionSchema } from './action-schema';
import { missionSchema } from './mission-schema';
import { fullSetupSchema, idList, wholeNumber } from './setup-schema';
import { keysFromPacks, SHAPES } from './shapes';

export const MAX_UNITS = 200;

const text = z.string();
const notes = z.looseObject({});
const strength = z.int().check(z.minimum(0), z.maximum(99));
export const sidesSchema = z.tuple([strength, strength]);
export const plainStorySchema = z.object({ track: z.enum(TRACKS) });
export const activationSchema = z.enum(ACTIVATIONS);
export const eatSchema = z.union([wholeNumber(MAX_STOCK), z.literal('die')]);

const MOST_EVENTS = 50;
export const deckSchema = z
  .array(z.union([z.int().check(z.minimum(1), z.maximum(4)), text]))
  .check(z.maxLength(MOST_EVENTS));

const eventSchema = z.union([
  text,
  z.object({
    refugeeMoves: wholeNumber(),
    outbreak: z.boolean(),
    eat: eatSchema,
    zeds: z.array(activationSchema),
    actions: wholeNumber(),
  }),
]);

const unitSchema = z.looseObject({
  id: text,
  is: text,
  role: z.enum(ROLES),
  at: text,
  strength: sidesSchema,
  hits: wholeNumber(),
  coma: z.boolean(),
  defiant: z.boolean(),
  markers: idList,
  granted: wholeNumber(99),
  since: wholeNumber(),
  thisRound: notes,
  whileHere: notes,
});

/** Loose, so that what a rule stores is never dropped for want of a line here. */
const worldSchema = z.looseObject({
  setup: fullSetupSchema,
  rng: z.array(z.int32()).check(z.length(4)),
  dice: z.array(wholeNumber(6)),
  round: wholeNumber(),
  phase: z.enum(PHASES),
  event: eventSchema,
  events: z.array(eventSchema),
  eventDiscard: idList,
  night: z.array(wholeNumber(4)),
  stories: z.array(z.union([text, plainStorySchema])),
  storiesDrawn: idList,
  storyDiscard: idList,
  hand: idList,
  lasting: z.array(z.looseObject({ kind: z.enum(ENTRY_KINDS), id: text, until: z.enum(['round', 'game']) })),
  supplies: wholeNumber(MAX_STOCK),
  ammo: wholeNumber(MAX_STOCK),
  infection: wholeNumber(MAX_INFECTION),
  chaosPool: wholeNumber(),
  eventActions: wholeNumber(),
  playerActions: z.array(z.boolean()),
  refugeeMoves: wholeNumber(),
  owners: z.array(z.nullable(text)),
  units: z.array(unitSchema).check(z.maxLength(MAX_UNITS)),
  markers: z.record(text, z.array(z.enum(SPACE_MARKERS))),
  zedBag: z.array(sidesSchema),
  superZedBag: idList,
  spareCivilians: z.array(sidesSchema),
  spentMarkers: idList,
  serial: wholeNumber(),
  thisPhase: notes,
  thisRound: notes,
  thisGame: notes,
  ending: z.nullable(z.object({ outcome: z.enum(['won', 'lost']), goal: text, rule: text, cause: text })),
  deck: z.optional(deckSchema),
  mission: z.optional(missionSchema),
  ...keysFromPacks(({ state }) => state && { [state.key]: state.schema(SHAPES) }),
});

/** The open decision is worked out afresh from `resolving`. `asked` tells whether it came out the same. */
export const stateSchema = z.object({
  world: worldSchema,
  asked: z.optional(z.object({ rule: text, options: idList })),
  resolving: z.optional(
    z.object({ from: worldSchema, action: z.nullable(actionSchema), answers: z.array(z.union([text, actionSchema])) }),
  ),
});
