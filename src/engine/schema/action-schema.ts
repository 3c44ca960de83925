import * as z from 'zod/mini';
import type { Action } from '../core/action';
import { ON_A_UNIT } from './action-types';

const id = z.string();
const player = z.optional(z.int().check(z.minimum(0), z.maximum(3)));
const shape = <const Type extends string, Fields extends z.core.$ZodLooseShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), player, thenOwner: z.optional(z.boolean()), ...fields });

const SHAPES = [
  shape('move', { unit: id, to: id }),
  shape('shoot', { unit: id, target: id, combine: z.optional(z.boolean()) }),
  ...ON_A_UNIT.map((type) => shape(type, { unit: id })),
  shape('use-ability', { unit: id, ability: id }),
  shape('play-card', { card: id }),
  shape('move-train', { train: id, to: id, passengers: z.optional(z.array(id)) }),
  shape('turn-train', { train: id }),
  shape('board-train', { train: id, unit: id }),
  shape('give-rumor', { rumor: id, to: id }),
  shape('use-rumor', { rumor: id }),
  shape('end-phase', {}),
  shape('choose', { option: id }),
] as const;

export const actionSchema: z.ZodMiniType<Action> = z.discriminatedUnion('type', SHAPES);
