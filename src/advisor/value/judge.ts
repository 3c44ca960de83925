import { countOf, Lane } from '../sketch/lane';
import { TOWN } from '../sketch/map';
import { keyOf } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { assetsOf } from './assets';
import { Reading } from './features';
import { withGoals } from './goals';
import { Memory } from './memory';
import { type Network, ROW, SHARE } from './network';
import { Survey } from './survey';
import { feverOf, readStores, readTown } from './town';
import { readTrack } from './track/read-track';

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
  const held = reserves.spent * 32 + reserves.research;
  return outlook.key + keyOf(held, stock * 32 + (outlook.known ? actions : 0));
}

/** Weighs positions. A step changes only a part or two, so the share of each part is remembered. */
export class Judge {
  private readonly memory = new Memory(ENTRY);
  private readonly keys = new Float64Array(TOWN + 1);
  private readonly reading = new Reading();
  private readonly row = new Float64Array(ROW);
  private readonly sum = new Float64Array(ENTRY);
  private readonly seeksRumors: boolean;

  /** It plans no action of a `barred` type. Unless it `cares` for Refugees, only the chance of winning counts. */
  constructor(
    private readonly network: Network,
    readonly barred: readonly string[] = [],
    private readonly cares = true,
  ) {
    this.seeksRumors = !barred.includes('reveal-rumor');
  }

  /** The log-odds of winning if the phase ends here. */
  worth(sketch: Sketch): number {
    const { keys, sum, memory, reading, seeksRumors } = this;
    // Besides its own pieces, a lane reads these.
    const shared = sketch.outlook.key + (sketch.chaosPool * 3 + feverOf(sketch)) * 16 + (sketch.ammo > 0 ? 8 : 0);
    for (let lane = 0; lane <= TOWN; lane++) keys[lane] = shared + lane;
    for (const { site, key } of sketch.pieces) keys[site.lane] = (keys[site.lane] ?? 0) + key;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = 0;
    for (let lane = 0; lane <= TOWN; lane++) {
      const key = keys[lane] ?? 0;
      if (!isInUse(sketch, lane)) continue;
      if (!memory.knows(key)) this.remember(key, readLane(sketch, lane, reading));
      this.add(memory.startOf(key));
    }
    const restoring = sum[SHARE] ?? 0;
    const key = storesKey(sketch, restoring);
    if (!memory.knows(key)) {
      readStores(sketch, restoring, reading);
      this.remember(key, 0);
    }
    this.add(memory.startOf(key));
    const survey = new Survey(sketch);
    const holding =
      this.network.conclude(sum, sketch.outlook.hour) +
      this.network.appraise(assetsOf(survey, seeksRumors, this.cares));
    return withGoals(survey, holding, seeksRumors);
  }

  /** Weighs what has just been read. */
  private remember(key: number, restoring: number): void {
    const { reading, row } = this;
    this.network.weigh(reading.indexes, reading.values, 0, reading.length, row.fill(0));
    reading.length = 0;
    row[SHARE] = restoring;
    this.memory.keep(key, row);
  }

  private add(start: number): void {
    const { sum } = this;
    const { rows } = this.memory;
    for (let unit = 0; unit < ENTRY; unit++) sum[unit] = (sum[unit] ?? 0) + (rows[start + unit] ?? 0);
  }
}
