import type { Place } from '../../../engine/app';

/** Board units. A position is always a centre. */
export const BOARD = { width: 930, surface: 680, withTunnel: 786 };

export interface Point {
  x: number;
  y: number;
}

/** Where and how a space of a track is drawn. */
export interface Site extends Point {
  start?: true;
  /** It has a picture, named after it. */
  landmark?: true;
  /** The side of its name, when not below. */
  label?: 'left' | 'right';
  /** A departing train faces left here. */
  facing?: -1;
}

/** A building in town. */
export interface Area extends Point {
  w: number;
  title: string;
  /** How many of those in it are shown. */
  room: number;
}

export const CENTER = { x: 465, y: 340, w: 196, h: 176 };

export const SITES: Record<Place, Site> = {
  'forest-start': { x: 398, y: 62, start: true },
  'forest-6': { x: 290, y: 66 },
  'forest-5': { x: 180, y: 62 },
  'forest-4': { x: 64, y: 88, landmark: true },
  'forest-3': { x: 68, y: 200, landmark: true, label: 'right', facing: -1 },
  'forest-2': { x: 85, y: 298, facing: -1 },
  'forest-1': { x: 194, y: 286, facing: -1 },
  'forest-0': { x: 305, y: 262, landmark: true, facing: -1 },
  'mountain-start': { x: 532, y: 62, start: true, facing: -1 },
  'mountain-6': { x: 644, y: 68, facing: -1 },
  'mountain-5': { x: 756, y: 62, landmark: true, facing: -1 },
  'mountain-4': { x: 858, y: 146, landmark: true, label: 'left', facing: -1 },
  'mountain-3': { x: 872, y: 228, label: 'left', facing: -1 },
  'mountain-2': { x: 834, y: 306, landmark: true },
  'mountain-1': { x: 728, y: 284 },
  'mountain-0': { x: 622, y: 262, landmark: true },
  'highway-start': { x: 538, y: 620, start: true, facing: -1 },
  'highway-6': { x: 648, y: 628, facing: -1 },
  'highway-5': { x: 758, y: 620, landmark: true, facing: -1 },
  'highway-4': { x: 870, y: 592, facing: -1 },
  'highway-3': { x: 868, y: 498, landmark: true, label: 'left' },
  'highway-2': { x: 845, y: 406 },
  'highway-1': { x: 735, y: 398 },
  'highway-0': { x: 623, y: 414, landmark: true },
  'suburbs-start': { x: 396, y: 620, start: true },
  'suburbs-6': { x: 288, y: 628 },
  'suburbs-5': { x: 180, y: 620, landmark: true },
  'suburbs-4': { x: 66, y: 586, landmark: true },
  'suburbs-3': { x: 70, y: 484, landmark: true, label: 'right', facing: -1 },
  'suburbs-2': { x: 90, y: 392, facing: -1 },
  'suburbs-1': { x: 200, y: 408, landmark: true, facing: -1 },
  'suburbs-0': { x: 314, y: 418, landmark: true, facing: -1 },
  'tunnel-start': { x: 60, y: 736, start: true },
  'tunnel-7': { x: 160, y: 736, landmark: true },
  'tunnel-6': { x: 260, y: 736 },
  'tunnel-5': { x: 360, y: 736, landmark: true },
  'tunnel-4': { x: 460, y: 736, landmark: true },
  'tunnel-3': { x: 560, y: 736, landmark: true },
  'tunnel-2': { x: 660, y: 736, landmark: true },
  'tunnel-1': { x: 760, y: 736 },
  'tunnel-0': { x: 860, y: 736, landmark: true },
};

export const AREAS: Record<Place, Area> = {
  hospital: { x: 342, y: 164, w: 150, title: 'Hospital', room: 4 },
  office: { x: 474, y: 148, w: 90, title: 'Offices', room: 2 },
  laboratory: { x: 584, y: 164, w: 90, title: 'Laboratory', room: 1 },
  camp: { x: 404, y: 498, w: 104, title: 'Refugee Camp', room: 3 },
  cemetery: { x: 526, y: 498, w: 104, title: 'Cemetery', room: 2 },
};

export const pointOf = (place: Place): Point => SITES[place] ?? AREAS[place] ?? CENTER;
export const isUnderground = ({ y }: Point) => y > BOARD.surface;

/** A CSS length. The stage's font size is 100 board units, so all that is sized in `em` scales with it. */
export const em = (units: number) => `${Math.round(units * 10) / 1000}em`;
