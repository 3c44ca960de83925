import * as z from 'zod/mini';
import { must } from '../../kernel/lists';
import { PACKS } from '../../packs/all-packs';
import { type Aim, MISHAPS } from '../../rules/missions/aim';
import { aimRulesOf } from '../rule-set';
import { SHAPES } from './shapes';

const MOST_GOALS = 6;
const MOST_SIDE_GOALS = 2;
const LONGEST = 120;

const words = z.optional(z.string().check(z.maxLength(LONGEST)));
const ids = z.array(z.string());

const shapeOf = (is: string, fields: z.core.$ZodShape) =>
  z.strictObject({ is: z.literal(is), say: words, always: z.optional(z.boolean()), ...fields });

const shapes = Object.entries(aimRulesOf(PACKS)).map(([is, rule]) => shapeOf(is, rule.fields(SHAPES)));

/** Each rule's `fields` is typed by its aim, so what has those fields is an `Aim`. */
export const aimSchema: z.ZodMiniType<Aim> = z.pipe(
  z.discriminatedUnion('is', [must(shapes[0], 'an aim'), ...shapes.slice(1)]),
  z.custom<Aim>(),
);

export const missionSchema = z.strictObject({
  id: words,
  goals: z.array(aimSchema).check(z.minLength(1), z.maxLength(MOST_GOALS)),
  sideGoals: z.optional(z.array(aimSchema).check(z.maxLength(MOST_SIDE_GOALS))),
  round: z.optional(z.int().check(z.minimum(1))),
  during: z.optional(z.boolean()),
  past: z.optional(z.object({ saved: ids, mishaps: z.array(z.enum(MISHAPS)), broken: ids })),
});
