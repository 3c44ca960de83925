import { isSame } from '../../kernel/json';
import type { AimRule } from '../../rules/missions/aim';
import { summaryOf, valueAt } from './summary';

declare module '../../rules/missions/aim' {
  interface AimFields {
    /** About one path of a scenario's `expect`. */
    path: { path: string; oneOf?: unknown[]; noneOf?: unknown[]; least?: number; most?: number };
  }
}

export const pathAim: AimRule<'path'> = {
  fields(z) {
    const [values, number] = [z.optional(z.array(z.unknown())), z.optional(z.int())];
    return { path: z.string(), oneOf: values, noneOf: values, least: number, most: number };
  },
  title: (_, { path }) => path,
  measure(game, { path, oneOf, noneOf = [], least = -Infinity, most = Infinity }) {
    const value = valueAt(summaryOf(game), path);
    const isAmong = (values: unknown[]) => values.some((other) => isSame(value, other));
    const inRange = typeof value !== 'number' || (value >= least && value <= most);
    return { holds: inRange && (!oneOf || isAmong(oneOf)) && !isAmong(noneOf) };
  },
};
