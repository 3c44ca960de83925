import type { Place } from '../../../engine/app';

/** Board units. A position is always a centre. */
export const BOARD = { width: 930, surface: 680, withTunnel: 786 };

export interface Point {
  x: number;
  y: number;
}

/** Where and how a space of a track is drawn. */
export interface Site extends Point {
  shape: 'plain' | 'named' | 'village' | 'town' | 'start';
  icon?: string;
  /** The side of its name, when not below. */
  label?: 'left' | 'right';
  /** A departing train faces left here. */
  facing?: -1;
}

/** A boxed place in town. */
export interface Area extends Point {
  w: number;
  h: number;
  title: string;
  /** Shown in an empty slot. */
  icon: string;
  slots: [number, number][];
  /** A slot that only an ability opens. */
  spare?: number;
}

export const CENTER = { x: 465, y: 340, w: 192, h: 160 };

export const SITES: Record<Place, Site> = {
  'forest-start': { x: 398, y: 62, shape: 'start' },
  'forest-6': { x: 290, y: 66, shape: 'plain' },
  'forest-5': { x: 180, y: 62, shape: 'plain' },
  'forest-4': { x: 64, y: 88, shape: 'village', icon: 'village' },
  'forest-3': { x: 68, y: 200, shape: 'named', icon: 'barn', label: 'right', facing: -1 },
  'forest-2': { x: 85, y: 298, shape: 'plain', facing: -1 },
  'forest-1': { x: 194, y: 286, shape: 'plain', facing: -1 },
  'forest-0': { x: 305, y: 262, shape: 'town', icon: 'shop', facing: -1 },
  'mountain-start': { x: 532, y: 62, shape: 'start', facing: -1 },
  'mountain-6': { x: 644, y: 68, shape: 'plain', facing: -1 },
  'mountain-5': { x: 756, y: 62, shape: 'village', icon: 'village', facing: -1 },
  'mountain-4': { x: 858, y: 146, shape: 'named', icon: 'mine-wagon', label: 'left', facing: -1 },
  'mountain-3': { x: 872, y: 228, shape: 'plain', label: 'left', facing: -1 },
  'mountain-2': { x: 834, y: 306, shape: 'named', icon: 'camping-tent' },
  'mountain-1': { x: 728, y: 284, shape: 'plain' },
  'mountain-0': { x: 622, y: 262, shape: 'town', icon: 'factory' },
  'highway-start': { x: 538, y: 620, shape: 'start', facing: -1 },
  'highway-6': { x: 648, y: 628, shape: 'plain', facing: -1 },
  'highway-5': { x: 758, y: 620, shape: 'village', icon: 'village', facing: -1 },
  'highway-4': { x: 870, y: 592, shape: 'plain', facing: -1 },
  'highway-3': { x: 868, y: 498, shape: 'named', icon: 'radioactive', label: 'left' },
  'highway-2': { x: 845, y: 406, shape: 'plain' },
  'highway-1': { x: 735, y: 398, shape: 'plain' },
  'highway-0': { x: 623, y: 414, shape: 'town', icon: 'modern-city' },
  'suburbs-start': { x: 396, y: 620, shape: 'start' },
  'suburbs-6': { x: 288, y: 628, shape: 'plain' },
  'suburbs-5': { x: 180, y: 620, shape: 'village', icon: 'village' },
  'suburbs-4': { x: 66, y: 586, shape: 'named', icon: 'graduate-cap' },
  'suburbs-3': { x: 70, y: 484, shape: 'village', icon: 'village', facing: -1 },
  'suburbs-2': { x: 90, y: 392, shape: 'plain', facing: -1 },
  'suburbs-1': { x: 200, y: 408, shape: 'named', icon: 'suspension-bridge', facing: -1 },
  'suburbs-0': { x: 314, y: 418, shape: 'town', icon: 'family-house', facing: -1 },
  'tunnel-start': { x: 60, y: 736, shape: 'start' },
  'tunnel-7': { x: 160, y: 736, shape: 'named', icon: 'erlenmeyer' },
  'tunnel-6': { x: 260, y: 736, shape: 'plain' },
  'tunnel-5': { x: 360, y: 736, shape: 'named', icon: 'crossed-bones' },
  'tunnel-4': { x: 460, y: 736, shape: 'named', icon: 'steampunk-goggles' },
  'tunnel-3': { x: 560, y: 736, shape: 'named', icon: 'crossed-bones' },
  'tunnel-2': { x: 660, y: 736, shape: 'named', icon: 'cctv-camera' },
  'tunnel-1': { x: 760, y: 736, shape: 'plain' },
  'tunnel-0': { x: 860, y: 736, shape: 'town', icon: '3d-stairs' },
};

// biome-ignore format: one area to a line
export const AREAS: Record<Place, Area> = {
  hospital: { x: 403, y: 188, w: 90, h: 112, title: 'Hospital', icon: 'bed', slots: [[-21, -12], [21, -12], [-21, 31], [21, 31]], spare: 3 },
  office: { x: 476, y: 188, w: 56, h: 112, title: 'Offices', icon: 'stethoscope', slots: [[0, -12], [0, 31]] },
  laboratory: { x: 543, y: 209, w: 70, h: 70, title: 'Laboratory', icon: 'microscope', slots: [[0, 9]] },
  camp: { x: 412, y: 468, w: 98, h: 70, title: 'Refugee Camp', icon: 'camping-tent', slots: [[-23, 9], [23, 9]] },
  cemetery: { x: 520, y: 468, w: 98, h: 70, title: 'Cemetery', icon: 'tombstone', slots: [[-23, 9], [23, 9]] },
};

export const pointOf = (place: Place): Point => SITES[place] ?? AREAS[place] ?? CENTER;
export const isUnderground = ({ y }: Point) => y > BOARD.surface;

/** A CSS length. The stage's font size is 100 board units, so all that is sized in `em` scales with it. */
export const em = (units: number) => `${Math.round(units * 10) / 1000}em`;
