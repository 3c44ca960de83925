import { countOf, Lane } from '../sketch/lane';
import { TOWN } from '../sketch/map';
import { keyOf } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { assetsOf } from './assets';
import { Reading } from './features';
import { withGoals } from './goals';
import { hourOf, type Network, ROW, SHARE } from './network';
import { Survey } from './survey';
import { feverOf, readStores, readTown } from './town';
import { readTrack } from './track';

const SLOTS = 1 << 14;
/** A remembered part is its share, then the number of spaces where order will be restored. */
const ENTRY = SHARE + 1;

const slotOf = (key: number): number => key & (SLOTS - 1);

const isInUse = ({ outlook }: Sketch, lane: number): boolean => lane < outlook.tracks || lane === TOWN;

/** Gives the number of spaces where order will be restored. */
function readLane(sketch: Sketch, index: number, reading: Reading): number {
  const lane = new Lane(sketch, index);
  (index === TOWN ? readTown : readTrack)(sketch, lane, reading);
  return countOf(lane.restoring);
}

/** Reads every part, and says where each one ends. */
export function readSketch(sketch: Sketch, reading: Reading): number[] {
  const ends: number[] = [];
  let restoring = 0;
  reading.length = 0;
  for (let lane = 0; lane <= TOWN; lane++) {
    if (!isInUse(sketch, lane)) continue;
    restoring += readLane(sketch, lane, reading);
    ends.push(reading.length);
  }
  readStores(sketch, restoring, reading);
  return [...ends, reading.length];
}

function storesKey({ supplies, ammo, infection, chaosPool, actions, reserves, outlook }: Sketch, restoring: number) {
  const fever = infection + restoring * outlook.lore.infectionForOrder;
  const stock = ((supplies * 32 + ammo) * 32 + Math.max(0, fever)) * 32 + chaosPool + restoring;
  const held = reserves.spent * 32 + reserves.research;
  return outlook.key + keyOf(held, stock * 32 + (outlook.known ? actions : 0));
}

/** Weighs positions. A step changes only a part or two, so the share of each part is remembered. */
export class Judge {
  /** The key of the part in each slot. A new part takes the place of the one before it. */
  private readonly known = new Float64Array(SLOTS).fill(-1);
  private readonly entries = new Float64Array(SLOTS * ENTRY);
  private readonly keys = new Float64Array(TOWN + 1);
  private readonly reading = new Reading();
  private readonly row = new Float64Array(ROW);
  private readonly sum = new Float64Array(ENTRY);
  private readonly seeksRumors: boolean;

  /** It plans no action of a `barred` type. */
  constructor(
    private readonly network: Network,
    readonly barred: readonly string[] = [],
  ) {
    this.seeksRumors = !barred.includes('reveal-rumor');
  }

  /** The log-odds of winning if the phase ends here. */
  worth(sketch: Sketch): number {
    const { keys, sum, known, reading } = this;
    // Besides its own pieces, a lane reads these.
    const shared = sketch.outlook.key + (sketch.chaosPool * 3 + feverOf(sketch)) * 16 + (sketch.ammo > 0 ? 8 : 0);
    for (let lane = 0; lane <= TOWN; lane++) keys[lane] = shared + lane;
    for (const { site, key } of sketch.pieces) keys[site.lane] = (keys[site.lane] ?? 0) + key;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = 0;
    for (let lane = 0; lane <= TOWN; lane++) {
      const key = keys[lane] ?? 0;
      if (!isInUse(sketch, lane)) continue;
      if (known[slotOf(key)] !== key) this.remember(key, readLane(sketch, lane, reading));
      this.add(key);
    }
    const restoring = sum[SHARE] ?? 0;
    const key = storesKey(sketch, restoring);
    if (known[slotOf(key)] !== key) {
      readStores(sketch, restoring, reading);
      this.remember(key, 0);
    }
    this.add(key);
    const survey = new Survey(sketch);
    const { seeksRumors } = this;
    const holding = this.network.conclude(sum, hourOf(sketch.outlook)) + assetsOf(survey, seeksRumors);
    return withGoals(survey, holding, seeksRumors);
  }

  /** Weighs what has just been read. */
  private remember(key: number, restoring: number): void {
    const { reading, row, entries } = this;
    const entry = slotOf(key) * ENTRY;
    this.network.weigh(reading.indexes, reading.values, 0, reading.length, row.fill(0));
    reading.length = 0;
    for (let unit = 0; unit < SHARE; unit++) entries[entry + unit] = row[unit] ?? 0;
    entries[entry + SHARE] = restoring;
    this.known[slotOf(key)] = key;
  }

  private add(key: number): void {
    const { sum, entries } = this;
    const entry = slotOf(key) * ENTRY;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = (sum[unit] ?? 0) + (entries[entry + unit] ?? 0);
  }
}
