import * as z from 'zod/mini';
import { LENGTHS } from '../../rules/words';
import { LEVELS } from '../packs';

export const wholeNumber = (max = Number.MAX_SAFE_INTEGER) => z.int().check(z.minimum(0), z.maximum(max));
export const idList = z.array(z.string());

export const fullSetupSchema = z.object({
  level: z.literal(LEVELS),
  modules: idList,
  length: z.enum(LENGTHS),
  players: z.int().check(z.minimum(1), z.maximum(4)),
  heroes: idList,
  houseRules: idList,
  seed: z.int(),
});

export const setupSchema = z.partial(fullSetupSchema, {
  length: true,
  players: true,
  heroes: true,
  houseRules: true,
  seed: true,
});
