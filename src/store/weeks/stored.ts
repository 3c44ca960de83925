import * as z from 'zod/mini';
import { weekSchema } from '../../campaign/week/schema';
import { isSound } from '../../campaign/week/soundness';
import { fieldsOf } from '../fields';
import { createKept } from '../kept';

export const WEEKS_KEY = 'rumors-and-rails-weeks';

const count = z.int().check(z.minimum(0));
const date = count.check(z.maximum(8.64e15));

/** Stored for good: add fields, never change one. */
const storedWeekSchema = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,400}$/)),
  began: date,
  played: date,
  /** Counts its changes, which tells a tab that it is behind. */
  step: count,
  names: z.array(z.string().check(z.maxLength(60))),
  /** One of its Nights was rewound, or dealt again. */
  marked: z.boolean(),
  givenUp: z.boolean(),
  /** By day, the key of the one saved game that counts. */
  games: z.array(z.string()),
  week: weekSchema,
  /** From a Night's end to the next day: the Week at that dusk, to which a rewind leads back. */
  dusk: z.nullable(weekSchema),
});

export type StoredWeek = z.infer<typeof storedWeekSchema>;

export interface Weeks {
  weeks: StoredWeek[];
  /** Damaged, or from a newer version. They stay as they are, and are tried again at every reading. */
  unread: unknown[];
}

function readWeek(given: unknown): StoredWeek | null {
  const { data } = storedWeekSchema.safeParse(given);
  return data && isSound(data.week) && (!data.dusk || data.dusk.stage === 'night') ? data : null;
}

/** By their text. Every choice reads all Weeks, and only the one that has changed is checked again. */
let lastRead = new Map<string, StoredWeek | null>();

export function readWeeks(stored: unknown): Weeks {
  const given = fieldsOf(stored);
  const known = lastRead;
  lastRead = new Map();
  const read: Weeks = { weeks: [], unread: [] };
  for (const entry of [given.weeks ?? [], given.unread ?? []].flat()) {
    const text = JSON.stringify(entry);
    const week = known.has(text) ? (known.get(text) ?? null) : readWeek(entry);
    lastRead.set(text, week);
    if (week && !read.weeks.some(({ id }) => id === week.id)) read.weeks.push(week);
    else read.unread.push(entry);
  }
  return read;
}

export const useWeeks = createKept(WEEKS_KEY, 1, readWeeks);

/** Every change reads this first, so that one tab does not undo another's choice. */
export function storedWeeks(): Weeks {
  void useWeeks.persist.rehydrate();
  return useWeeks.getState();
}

/** Stores what `change` gives for each Week, where it gives anything. */
export function changeWeeks(change: (stored: StoredWeek) => Partial<StoredWeek> | undefined) {
  const before = storedWeeks().weeks;
  const weeks = before.map((stored) => {
    const changed = change(stored);
    return changed ? { ...stored, ...changed, step: stored.step + 1, played: Date.now() } : stored;
  });
  if (weeks.some((stored, at) => stored !== before[at])) useWeeks.setState({ weeks });
}
