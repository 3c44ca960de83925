import type { Action, Place, UnitId } from '../../engine/app';
import type { Option, Question, Supposed } from './drill';
import { unitIn } from './judging';

/** A wrong answer, as the board shows it. */
export interface Mistake {
  /** As much of it as the engine lets happen. */
  actions: Action[];
  /** The rest of it, which cannot. */
  supposed: Supposed[];
  /** What is wrong, by the place where it goes wrong. */
  notes: Record<Place, string>;
}

const among = ({ options }: Question, ids: readonly string[]) => options.filter(({ id }) => ids.includes(id));

export const sayAnswer = (question: Question, ids: readonly string[]): string =>
  among(question, ids)
    .map(({ label }) => label)
    .join('; ') || 'none';

/** Where the board marks an option. A unit's is the space that it started on. */
export function spotOf({ state, at, endsAt = at }: Question, { place, unit }: { place?: Place; unit?: UnitId }): Place {
  return place ?? (unit ? unitIn(state, unit).at : endsAt);
}

export function mistakeOf(question: Question, picked: readonly string[]): Mistake {
  const { right, several, attempt } = question;
  const wrong = among(question, picked).filter(({ id }) => !right.includes(id));
  const missed = several ? among(question, right).filter(({ id }) => !picked.includes(id)) : [];
  const notes: Record<Place, string> = {};
  function note(option: Option, says: string) {
    const spot = option.failsAt ?? spotOf(question, option);
    notes[spot] = notes[spot] ? `${notes[spot]} ${says}` : says;
  }
  const nameOf = ({ name, label }: Option) => name ?? label;
  const versus = (option: Option) =>
    several ? `Not ${nameOf(option)}.` : `Yours: ${option.label}. Right: ${sayAnswer(question, right)}.`;
  for (const option of wrong) note(option, option.objection ?? versus(option));
  for (const option of missed) note(option, `${nameOf(option)} left out.`);
  return {
    actions: attempt?.(picked) ?? [],
    supposed: among(question, picked).flatMap(({ supposes }) => supposes ?? []),
    notes,
  };
}
