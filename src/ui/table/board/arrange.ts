import type { Piece, Place, SpaceView, UnitId } from '../../../engine/app';
import { isPeople, isTrain, isZed, lineOf } from '../../kit/pieces/kinds';
import { AREAS, type Area, BOARD, CENTER, isUnderground, type Point, SITES, type Site } from './sites';

export interface Pose extends Point {
  scale: number;
}

/** How one place holds what is on it. */
export interface Arrangement {
  poses: Map<UnitId, Pose>;
  /** Offsets from the place's centre: the face-down rumor first, then the locations. */
  rumors: Point[];
  /** Units on the plate. */
  units: number;
  plateWidth: number;
}

const CELL = { w: 42, h: 45 };
const PLATE_WIDTH = 58;
const SHELF = { train: 60, people: 26, finger: 44, rumor: 24, roomy: 110, width: 136, y: -37, yWhenEmpty: -31 };
const SADDLE = { x: 9, y: -26, scale: 0.72 };
const MARGIN = 3;

/** Heroes first and Zeds last. */
const rankOf = (piece: Piece) => (piece.role === 'hero' ? 0 : isZed(piece) ? 2 : 1);
const byRank = (a: Piece, b: Piece) => rankOf(a) - rankOf(b);

/** The columns that give `count` counters their largest size in a box. */
function bestGrid(count: number, width: number, height: number) {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    return { columns, rows, scale: Math.min(1, width / columns / CELL.w, height / rows / CELL.h) };
  });
  return grids.reduce(
    (best, grid) => (grid.scale > best.scale || (grid.scale === best.scale && grid.rows < best.rows) ? grid : best),
    { columns: 1, rows: 1, scale: 0 },
  );
}

function onGrid(pieces: Piece[], centre: Point, { columns, rows, scale }: ReturnType<typeof bestGrid>, gap = 0) {
  return pieces.map((piece, index): [UnitId, Pose] => [
    piece.id,
    {
      x: centre.x + ((index % columns) - (columns - 1) / 2) * (CELL.w + gap) * scale,
      y: centre.y + (Math.floor(index / columns) - (rows - 1) / 2) * CELL.h * scale,
      scale,
    },
  ]);
}

/** Offsets that pack things side by side above a site, closer when they are many, and never off the board. */
function shelve(site: Site, widths: number[]): number[] {
  const natural = widths.reduce((sum, width) => sum + width, 0);
  const squeeze = Math.min(1, SHELF.width / natural);
  const span = natural * squeeze;
  let left = Math.min(Math.max(-span / 2, MARGIN - site.x), BOARD.width - MARGIN - site.x - span);
  return widths.map((width) => {
    left += width * squeeze;
    return left - (width * squeeze) / 2;
  });
}

function arrangeSite(site: Site, pieces: Piece[], rumors: number): Arrangement {
  const shelved = [...pieces.filter(isTrain), ...pieces.filter(isPeople)];
  const units = pieces.filter((piece) => !shelved.includes(piece)).sort(byRank);
  const grid = bestGrid(units.length, isUnderground(site) ? 88 : 104, 52);
  const y = units.length > 0 ? SHELF.y - 3 * (grid.rows - 1) : SHELF.yWhenEmpty;
  // Villagers and Refugees stand a finger apart where the shelf has room.
  const spare = SHELF.roomy - pieces.filter(isTrain).length * SHELF.train - rumors * SHELF.rumor;
  const pitch = Math.min(SHELF.finger, Math.max(SHELF.people, spare / pieces.filter(isPeople).length));
  const shelf = shelve(site, [
    ...shelved.map((piece) => (isTrain(piece) ? SHELF.train : pitch)),
    ...Array.from({ length: rumors }, () => SHELF.rumor),
  ]);
  return {
    poses: new Map([
      ...onGrid(units, { x: site.x, y: site.y - 1 }, grid),
      ...shelved.map((piece, index): [UnitId, Pose] => [
        piece.id,
        { x: site.x + (shelf[index] ?? 0), y: site.y + y, scale: 1 },
      ]),
    ]),
    rumors: shelf.slice(shelved.length).map((x) => ({ x, y })),
    units: units.length,
    plateWidth: Math.max(PLATE_WIDTH, Math.round(grid.columns * CELL.w * grid.scale) + 10),
  };
}

function arrangeCenter(pieces: Piece[], rumors: number): Arrangement {
  const units = pieces.filter((piece) => !isTrain(piece)).sort(byRank);
  const grid = units.length <= 8 ? { columns: 4, rows: 2, scale: 1 } : bestGrid(units.length, 172, 92);
  const trains = pieces
    .filter(isTrain)
    .map((train): [UnitId, Pose] => [
      train.id,
      { x: CENTER.x + (lineOf(train) === 'wh' ? -46 : 46), y: CENTER.y + 59, scale: 1.15 },
    ]);
  return {
    poses: new Map([...onGrid(units, { x: CENTER.x, y: CENTER.y - 8 }, grid, 3), ...trains]),
    rumors: Array.from({ length: rumors }, (_, index) => ({ x: 84 - index * SHELF.rumor, y: -78 })),
    units: units.length,
    plateWidth: CENTER.w,
  };
}

/** One piece to a slot. Of more than that, the last are shown. */
function arrangeArea(area: Area, pieces: Piece[]): Arrangement {
  const poses = pieces.slice(-area.slots.length).map((piece, index): [UnitId, Pose] => {
    const [x, y] = area.slots[index] ?? [0, 0];
    return [piece.id, { x: area.x + x, y: area.y + y, scale: isPeople(piece) ? 1.3 : 1 }];
  });
  return { poses: new Map(poses), rumors: [], units: pieces.length, plateWidth: area.w };
}

function arrangeOnFoot(place: Place, pieces: Piece[], space?: SpaceView): Arrangement {
  const rumors = space ? Number(space.hiddenRumor) + space.locations.length : 0;
  const site = SITES[place];
  if (site) return arrangeSite(site, pieces, rumors);
  const area = AREAS[place];
  return area ? arrangeArea(area, pieces) : arrangeCenter(pieces, rumors);
}

/** A rider takes no room of its own: it sits, smaller, on its mount's shoulder. */
export function arrange(place: Place, pieces: Piece[], space?: SpaceView): Arrangement {
  const riders = pieces.filter(({ mount }) => pieces.some(({ id }) => id === mount));
  const arrangement = arrangeOnFoot(
    place,
    pieces.filter((piece) => !riders.includes(piece)),
    space,
  );
  for (const { id, mount } of riders) {
    const under = mount && arrangement.poses.get(mount);
    if (!under) continue;
    const { x, y, scale } = under;
    arrangement.poses.set(id, { x: x + SADDLE.x * scale, y: y + SADDLE.y * scale, scale: SADDLE.scale * scale });
  }
  return arrangement;
}

/** Departing trains point away from town and arriving ones toward it. */
export function facingOf(train: Piece, at: Place = train.at): 1 | -1 {
  const outward = at === 'center' && lineOf(train) === 'wh' ? -1 : (SITES[at]?.facing ?? 1);
  return (outward === 1) === (train.side === 'departure') ? 1 : -1;
}
