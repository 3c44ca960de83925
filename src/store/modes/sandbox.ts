import * as z from 'zod/mini';
import { defineMode } from './mode';

/** A game from a position that someone laid out. That position is its first checkpoint. */
export const sandboxMode = defineMode({
  id: 'sandbox',
  name: 'Sandbox games',
  origin: z.object({ mode: z.literal('sandbox') }),
  title: () => 'Sandbox game',
  dated: true,
});
