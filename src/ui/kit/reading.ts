import { create } from 'zustand';
import type { CardRef, EventFace, Phase, Piece, RuleId } from '../../engine/app';

/** A part of the table whose terms can be explained. */
export type Topic = 'phases' | 'stores' | 'Actions' | 'trains';

/** Something that can be opened and read, over any screen. */
export type Subject =
  | { card: CardRef }
  | { event: EventFace; phases: Phase[] }
  | { piece: Piece }
  | { rule: RuleId; question?: string }
  | { topic: Topic };

export const useReading = create<{ subject: Subject | null }>(() => ({ subject: null }));

export const read = (subject: Subject | null) => useReading.setState({ subject });
