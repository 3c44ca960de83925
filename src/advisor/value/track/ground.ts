import { TRACKS } from '../../../engine/app';
import { countOf, type Lane, NO_ZEDS } from '../../sketch/lane';
import { maskOf, sitesOn } from '../../sketch/map';
import { ABOARD, HOMEWARD } from '../../sketch/piece';
import type { Sketch } from '../../sketch/sketch';
import { feature, featureRow, type Reading } from '../features';
import { feverOf, scarcityOf } from '../town';

const ORDER_WANTED = feature('orderWanted');
const WALL_SPOT = feature('wallSpot');
const OPEN_CHAOS = feature('openChaos', 0.02);
const BREEDING_GROUND = feature('breedingGround', -0.02);
const BREEDING = feature('breeding', -0.05);
const AT_STAKE = feature('atStake', -0.02);
const WALL_AHEAD = feature('wallAhead', 0.1);
const WALL_MANNED = feature('wallManned', 0.05);
const STRONGHOLD = feature('stronghold', 0.25);
const MINES = feature('mines', 0.25);
const CLOSED = feature('closed', -0.15);
const REFUGEES = feature('refugees', 0.02);
const REFUGEES_FAR = feature('refugeesFar', -0.03);
const REFUGEES_ABOARD = feature('refugeesAboard');
const VILLAGERS = feature('villagers');
const LOOTERS = feature('looters', -0.1);
const TRAIN = feature('train', 0.5);
const TRAIN_OUTWARD = feature('trainOutward', -0.12);
const TRAIN_HOMEWARD = feature('trainHomeward', -0.06);
const TRAIN_BEFORE_STATION = feature('trainBeforeStation', 0.08);
const TRAIN_PINNED = feature('trainPinned', -0.1);
const TRAIN_MANNED = feature('trainManned', 0.02);
const STATION_OPEN = featureRow('stationOpen', [0.02, 0.04, 0.03, 0.04]);
const STATION_SPOTS = TRACKS.map((_, lane) => sitesOn(lane).find(({ station }) => station)?.spot);
const NAMED = TRACKS.map((_, lane) => maskOf(lane, ({ named }) => named));

export function readGround(sketch: Sketch, lane: Lane, reading: Reading): void {
  const { outlook } = sketch;
  const open = lane.lead === NO_ZEDS ? -1 : (1 << lane.lead) - 1;
  const chaos = lane.chaos & ~lane.restoring;
  // A Barricade adds nothing to a Town space.
  const wall = (lane.barricade & ~1) | lane.stronghold;
  const station = STATION_SPOTS[lane.index];
  let [manned, refugees, refugeesFar] = [0, 0, 0];
  for (const { site } of lane.fighters) manned |= 1 << site.spot;
  for (const { sort, site, flags } of lane.pieces) {
    const here = 1 << site.spot;
    if (sort === 'refugees') [refugees, refugeesFar] = [refugees + 1, refugeesFar + site.spot];
    if (flags & ABOARD) reading.add(REFUGEES_ABOARD, 1);
    if (sort === 'looters') reading.add(LOOTERS, 1);
    if (sort !== 'train') continue;
    reading.add(TRAIN, 1);
    reading.add(flags & HOMEWARD ? TRAIN_HOMEWARD : TRAIN_OUTWARD, 1);
    reading.add(
      TRAIN_BEFORE_STATION,
      Number(!(flags & HOMEWARD) && site.spot < (station ?? 0) && lane.lead > (station ?? 0)),
    );
    reading.add(TRAIN_PINNED, here & open ? 0 : 1);
    reading.add(TRAIN_MANNED, here & manned ? 1 : 0);
  }
  reading.add(OPEN_CHAOS, countOf(chaos & open));
  reading.add(ORDER_WANTED, scarcityOf(sketch) * Math.min(2, countOf(chaos & open)));
  // An Outbreak puts its Zed on the Chaos nearest to town.
  const ground = chaos ? Math.max(0, 6 - Math.log2(chaos & -chaos)) / 4 : 0;
  reading.add(BREEDING_GROUND, ground);
  reading.add(BREEDING, (ground * feverOf(sketch)) / 2);
  reading.add(
    AT_STAKE,
    outlook.hasChaos && lane.zeds.length > 0 ? countOf((NAMED[lane.index] ?? 0) & open & ~chaos) / 3 : 0,
  );
  reading.add(WALL_AHEAD, wall & open ? 1 : 0);
  reading.add(WALL_SPOT, wall & open ? Math.log2(wall) / 4 : 0);
  reading.add(WALL_MANNED, wall & manned ? 1 : 0);
  reading.add(STRONGHOLD, lane.stronghold & open ? 1 : 0);
  reading.add(MINES, lane.mines & open ? 1 : 0);
  reading.add(CLOSED, lane.closed ? 1 : 0);
  reading.add(REFUGEES, refugees);
  reading.add(REFUGEES_FAR, refugeesFar / 4);
  reading.add(VILLAGERS, countOf(lane.villagers));
  if (station !== undefined && lane.lead > station) reading.add(STATION_OPEN + lane.index, 1);
}
