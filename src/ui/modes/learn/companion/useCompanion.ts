import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { LENGTHS, LEVELS } from '../../../../engine/app';
import { MODULES } from '../../common/modules';

export const TOOLS = ['Fight', 'Round', 'Setup'] as const;

const schema = z.object({
  tool: z.enum(TOOLS),
  level: z.literal(LEVELS),
  length: z.enum(LENGTHS),
  modules: z.array(z.enum(MODULES.map(({ id }) => id))),
  round: z.int().check(z.positive()),
  step: z.int().check(z.nonnegative()),
});

const START: z.infer<typeof schema> = {
  tool: 'Fight',
  level: 2,
  length: 'standard',
  modules: MODULES.filter(({ usual }) => usual).map(({ id }) => id),
  round: 1,
  step: 0,
};

/** Kept for the tab, as a phone that lies beside the board may reload it. */
export const useCompanion = create(
  persist(() => START, {
    name: 'rumors-and-rails-companion',
    storage: createJSONStorage(() => sessionStorage),
    merge: (stored) => schema.safeParse(stored).data ?? START,
  }),
);
