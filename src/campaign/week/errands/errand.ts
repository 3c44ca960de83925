import { type Aim, entryOf, TRACK_NAMES, type Track } from '../../../engine/app';
import type { Layout } from '../layout';
import type { Reward, Town } from '../week';

export interface Evening {
  layout: Layout;
  town: Town;
  day: number;
  dangerous: boolean;
  /** 0 on the tier's gentle days and later 1; the dangerous errand has 1 more. */
  menace: number;
}

export interface ErrandKind {
  id: string;
  title: string;
  /** What meeting it brings by itself, and so is never its reward. */
  brings?: Reward['is'];
  /** Whether the town has this need, and the means to meet it. */
  fits(town: Town): boolean;
  /** Lays out what the errand is about; the rest of tonight's Zeds come after. One of the briefings is picked. */
  lay(evening: Evening): { aim: Aim; briefings: string[]; rounds?: number; card?: string };
}

export const road = (track: Track) => `the ${TRACK_NAMES[track]} track`;
export const titleOf = (kind: string) => entryOf('unit', kind)?.title ?? kind;
