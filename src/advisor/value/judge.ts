import { countOf, Lane } from '../sketch/lane';
import { TOWN } from '../sketch/map';
import { keyOf } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { assetsOf } from './assets';
import { Reading } from './features';
import { withGoals } from './goals';
import { type Network, ROW, SHARE } from './network';
import { Survey } from './survey';
import { readStores, readTown } from './town';
import { readTrack } from './track';

const MOST_REMEMBERED = 8192;
/** A remembered part is its share, then the number of spaces where order will be restored. */
const ENTRY = SHARE + 1;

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
  const held = (reserves.cards * 32 + reserves.spent) * 32 + reserves.research;
  return outlook.key + keyOf(held, stock * 32 + (outlook.known ? actions : 0));
}

/** Weighs positions. A step changes only a part or two, so the share of each part is remembered. */
export class Judge {
  private readonly known = new Map<number, number>();
  private readonly entries = new Float64Array((MOST_REMEMBERED + TOWN + 2) * ENTRY);
  private readonly keys = new Float64Array(TOWN + 1);
  private readonly reading = new Reading();
  private readonly row = new Float64Array(ROW);
  private readonly sum = new Float64Array(ENTRY);

  /** It plans no action of a `barred` type. */
  constructor(
    private readonly network: Network,
    readonly barred: readonly string[] = [],
  ) {}

  /** The log-odds of winning if the phase ends here. */
  worth(sketch: Sketch): number {
    const { keys, sum, known, reading } = this;
    if (known.size >= MOST_REMEMBERED) known.clear();
    // Besides its own pieces, a lane reads these.
    const shared = sketch.outlook.key + sketch.chaosPool * 16 + (sketch.ammo > 0 ? 8 : 0);
    for (let lane = 0; lane <= TOWN; lane++) keys[lane] = shared + lane;
    for (const { site, key } of sketch.pieces) keys[site.lane] = (keys[site.lane] ?? 0) + key;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = 0;
    for (let lane = 0; lane <= TOWN; lane++) {
      const key = keys[lane] ?? 0;
      if (isInUse(sketch, lane)) this.add(known.get(key) ?? this.remember(key, readLane(sketch, lane, reading)));
    }
    const restoring = sum[SHARE] ?? 0;
    const key = storesKey(sketch, restoring);
    const entry = known.get(key);
    if (entry === undefined) readStores(sketch, restoring, reading);
    this.add(entry ?? this.remember(key, 0));
    const survey = new Survey(sketch);
    const seeksRumors = !this.barred.includes('reveal-rumor');
    return withGoals(survey, this.network.conclude(sum) + assetsOf(survey, seeksRumors), seeksRumors);
  }

  /** Weighs what has just been read. */
  private remember(key: number, restoring: number): number {
    const { reading, row, entries } = this;
    const entry = this.known.size * ENTRY;
    this.network.weigh(reading.indexes, reading.values, 0, reading.length, row.fill(0));
    reading.length = 0;
    for (let unit = 0; unit < SHARE; unit++) entries[entry + unit] = row[unit] ?? 0;
    entries[entry + SHARE] = restoring;
    this.known.set(key, entry);
    return entry;
  }

  private add(entry: number): void {
    const { sum, entries } = this;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = (sum[unit] ?? 0) + (entries[entry + unit] ?? 0);
  }
}
