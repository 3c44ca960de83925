import type { Tallies, Tally } from '../learn/drills/schedule';
import { fieldsOf } from './fields';
import { createKept } from './kept';

export const DRILLS_KEY = 'rumors-and-rails-drills';

const isCount = (stored: unknown): stored is number => Number.isSafeInteger(stored) && Number(stored) >= 0;

function readTally(stored: unknown): Tally | undefined {
  const { asked, right, streak } = fieldsOf(stored);
  const counts = isCount(asked) && isCount(right) && isCount(streak);
  return counts && streak <= right && right <= asked ? { asked, right, streak } : undefined;
}

/** Stored for good: add fields, never change one. A damaged tally starts afresh and spares the rest. */
export function readDrills(stored: unknown): { tallies: Tallies } {
  const tallies = Object.entries(fieldsOf(fieldsOf(stored).tallies)).map(
    ([id, tally]) => [id, readTally(tally)] as const,
  );
  return { tallies: Object.fromEntries(tallies.filter(([, tally]) => tally)) };
}

export const useDrills = createKept(DRILLS_KEY, 1, readDrills);

/** Read afresh, so that one tab does not undo another's answers. */
export function storedDrills() {
  void useDrills.persist.rehydrate();
  return useDrills.getState();
}

export function recordAnswer(drill: string, correct: boolean) {
  const { tallies } = storedDrills();
  const { asked = 0, right = 0, streak = 0 } = tallies[drill] ?? {};
  const tally = { asked: asked + 1, right: right + Number(correct), streak: correct ? streak + 1 : 0 };
  useDrills.setState({ tallies: { ...tallies, [drill]: tally } });
}

/** For each rule, keeps the tally with more answers. Says how many were taken over. */
export function mergeDrills(given: { tallies: Tallies }): number {
  const { tallies } = storedDrills();
  const further = Object.entries(given.tallies).filter(
    ([id, tally]) => (tally?.asked ?? 0) > (tallies[id]?.asked ?? 0),
  );
  useDrills.setState({ tallies: { ...tallies, ...Object.fromEntries(further) } });
  return further.length;
}
