import { produce } from 'immer';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { ENTRIES, entryOf, placeName } from '../../engine';
import { type Draft, emptyDraft } from './draft';
import { type Reading, readScenario } from './scenario-file';

const MOST_UNDOS = 100;

export interface Notice {
  /** What was asked for has not happened. */
  refused: boolean;
  title: string;
  lines: string[];
}

interface Sandbox {
  /** Always a position that the engine accepts. */
  draft: Draft;
  earlier: Pick<Sandbox, 'draft' | 'veiled'>[];
  notice: Notice | null;
  /** The draft is a copy of a game in progress, so what lies face down is not shown unasked. */
  veiled: boolean;
}

export const useSandbox = create<Sandbox>()(
  persist(
    (): Sandbox => ({
      draft: emptyDraft({ level: 2, modules: ['trains', 'rumors'] }),
      earlier: [],
      notice: null,
      veiled: false,
    }),
    {
      name: 'rumors-and-rails-sandbox',
      partialize: ({ draft, veiled }) => ({ format: 1, ...draft, veiled }),
      merge(stored, fresh) {
        const reading = readScenario(stored);
        const veiled = Object.entries(stored ?? {}).some(([key, value]) => key === 'veiled' && value);
        return 'draft' in reading ? { ...fresh, draft: reading.draft, veiled } : fresh;
      },
    },
  ),
);

export const dismiss = () => useSandbox.setState({ notice: null });
export const unveil = () => useSandbox.setState({ veiled: false });

export function refuse(title: string, problem: string) {
  useSandbox.setState({ notice: { refused: true, title, lines: [problem] } });
}

function replace(draft: Draft, more: Partial<Sandbox> = {}) {
  useSandbox.setState((now) => ({
    draft,
    earlier: [...now.earlier.slice(1 - MOST_UNDOS), { draft: now.draft, veiled: now.veiled }],
    notice: null,
    ...more,
  }));
}

/** The engine quotes ids, which suits a file. At the board, things go by their names. */
const inNames = (problem: string, { position }: Draft) =>
  problem.replace(/"([^"]+)"/g, (_, id: string) => {
    const entry = entryOf('unit', position.units?.[id]?.is ?? id) ?? ENTRIES.find((other) => other.id === id);
    return entry?.title ?? placeName(id);
  });

/** Makes a change, unless it leads to an impossible position: then it says why. */
export function edit(change: (draft: Draft) => void): boolean {
  const draft = produce(useSandbox.getState().draft, (copy) => void change(copy));
  const parsed = readScenario({ format: 1, ...draft });
  if ('problem' in parsed) refuse('That cannot be', inNames(parsed.problem, draft));
  else replace(draft);
  return 'draft' in parsed;
}

export const editPosition = (change: (position: Draft['position']) => void) => edit(({ position }) => change(position));

/** A title changes nothing on the table, so it is no step to undo. */
export const rename = (title: string) => useSandbox.setState(({ draft }) => ({ draft: { ...draft, title } }));

export function undoEdit() {
  useSandbox.setState(({ earlier }) => ({ ...earlier.at(-1), earlier: earlier.slice(0, -1), notice: null }));
}

/** Puts another position on the table. Undo brings the last one back. */
export function open(reading: Reading, name: string, veiled = false) {
  if ('problem' in reading) refuse(`${name} was not opened`, reading.problem);
  else replace(reading.draft, { veiled, notice: { refused: false, title: `${name} is open`, lines: reading.notes } });
}
