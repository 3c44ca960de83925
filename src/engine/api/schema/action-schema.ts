import * as z from 'zod/mini';
import type { Action } from '../../kernel/action';
import { PACKS } from '../../packs/all-packs';
import type { FieldKind } from '../../rules/actions/action-rule';
import { actionRulesOf } from '../rule-set';

const FIELDS: Record<FieldKind, z.ZodMiniType> = {
  id: z.string(),
  'optional ids': z.optional(z.array(z.string())),
  'optional flag': z.optional(z.boolean()),
};

function shapeOf(type: string, fields: Record<string, FieldKind>) {
  return z.object({
    type: z.literal(type),
    player: z.optional(z.int().check(z.minimum(0), z.maximum(3))),
    thenOwner: z.optional(z.boolean()),
    ...Object.fromEntries(Object.entries(fields).map(([key, kind]) => [key, FIELDS[kind]])),
  });
}

const shapes = Object.entries(actionRulesOf(PACKS)).map(([type, { fields }]) => shapeOf(type, fields));

export const ACTION_TYPES = [...Object.keys(actionRulesOf(PACKS)), 'choose'];

/** Each rule's `fields` is typed by its action, so what has those fields is an `Action`. */
export const actionSchema: z.ZodMiniType<Action> = z.pipe(
  z.discriminatedUnion('type', [shapeOf('choose', { option: 'id' }), ...shapes]),
  z.custom<Action>(),
);
