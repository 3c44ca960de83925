import { type Aim, entryOf, type Place, SPACES, TRACK_NAMES, type Track } from '../../../engine/app';
import type { Layout } from '../layout';
import type { Town } from '../week';

export interface Evening {
  layout: Layout;
  town: Town;
  day: number;
  dangerous: boolean;
  /** 0 on Monday and Tuesday; later 1, or 2 for the dangerous errand. */
  menace: number;
}

export interface ErrandKind {
  id: string;
  title: string;
  /** Whether the town has this need, and the means to meet it. */
  fits(town: Town): boolean;
  /** Lays out what the errand is about; the rest of tonight's Zeds come after. One of the briefings is picked. */
  lay(evening: Evening): { aim: Aim; briefings: string[]; rounds?: number; card?: string };
}

export const road = (track: Track) => `the ${TRACK_NAMES[track]} track`;
export const titleOf = (kind: string) => entryOf('unit', kind)?.title ?? kind;
export const distanceTo = (place: Place) => SPACES.get(place)?.distance ?? 0;
