import * as z from 'zod/mini';
import { isSame } from '../../engine/app';

const glanceSchema = z.looseObject({
  name: z.string(),
  began: z.number(),
  played: z.number(),
  actions: z.array(z.unknown()),
});

/** A stored game's fields, without the cost of opening it. */
export function glanceAt(text = '') {
  try {
    return glanceSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Whether two texts hold one game at one moment, whatever it is called. */
export function isSameButName(one?: string, other?: string): boolean {
  if (one === other) return true;
  const [first, second] = [glanceAt(one), glanceAt(other)];
  return !!first && !!second && isSame({ ...first, name: second.name }, second);
}
