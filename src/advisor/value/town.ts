import { lineOf } from '../../engine/app';
import type { Lane } from '../sketch/lane';
import { BED, CAMP, CEMETERY, CENTER, LABORATORY, OFFICE } from '../sketch/map';
import { meanShot, mightOf, woundsOf } from '../sketch/odds';
import { COMA } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { circumstance, feature, featureRow, hazard, type Reading } from './features';
import { readForces, readTime } from './forces';

const TOWN_PART = circumstance('town');
const RESERVE = feature('reserve', 0.05);
const BEST_RESERVE = feature('bestReserve', 0.05);
const CENTER_GUN = feature('centerGun', 0.02);
const PATIENTS = feature('patients', -0.02);
const MENDING_WOUNDS = feature('woundsInBed', 0.08);
const COMAS = feature('comas', -0.03);
const COMA_MIGHT = feature('comaMight', -0.08);
const BEDS_FULL = feature('bedsFull');
const HURT_AT_HAND = feature('hurtAtHand', 0.03);
const IN_CAMP = feature('inCamp', 0.05);
const RECRUITS = feature('recruits', 0.03);
const TRAINS_HOME = feature('trainsHome', 0.5);
const CARGO_HOME = feature('cargoHome');
const IN_LABORATORY = feature('inLaboratory', 0.03);
const IN_OFFICE = feature('inOffice', 0.05);

export function readTown(sketch: Sketch, town: Lane, reading: Reading): void {
  let beds = 0;
  let [reserve, best, gun, patients, wounds, camp, buried, trains] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const { sort, profile, site, hits, flags } of town.pieces) {
    if (sort === 'train') {
      trains++;
      reading.add(CARGO_HOME, Number(lineOf({ is: profile.name }).includes('forest')));
    } else if (site.spot === CAMP) camp++;
    else if (site.spot === CEMETERY) buried++;
    else if (site.spot === LABORATORY) reading.add(IN_LABORATORY, 1);
    else if (site.spot === OFFICE) reading.add(IN_OFFICE, 1);
    else if (site.spot === BED) {
      beds++;
      if (sort === 'fighter' && flags & COMA) {
        reading.add(COMAS, 1);
        reading.add(COMA_MIGHT, mightOf(profile) / 6);
      }
      if (sort === 'fighter') [patients, wounds] = [patients + 1, wounds + woundsOf(profile, hits)];
    } else if (site.spot === CENTER && sort === 'fighter') {
      const might = mightOf(profile) * (1 - hits / profile.diesAt);
      reading.add(HURT_AT_HAND, (mightOf(profile) - might) / 3);
      [reserve, best, gun] = [reserve + might, Math.max(best, might), Math.max(gun, meanShot(profile, hits, 1))];
    }
  }
  reading.add(TOWN_PART, 1);
  readTime(sketch.outlook, reading);
  readForces(
    town.fighters.filter(({ site }) => site.spot !== CEMETERY),
    reading,
  );
  reading.add(RESERVE, reserve / 10);
  reading.add(BEST_RESERVE, best / 6);
  reading.add(CENTER_GUN, gun / 2);
  reading.add(PATIENTS, patients);
  reading.add(BEDS_FULL, Number(beds >= sketch.outlook.beds));
  reading.add(MENDING_WOUNDS, wounds / 3);
  reading.add(IN_CAMP, camp / 2);
  reading.add(RECRUITS, Math.min(camp, buried));
  reading.add(TRAINS_HOME, trains);
}

const STORES = circumstance('stores', -3);
/** Each stock is read in stretches, since the first few count most. */
const stretches = (name: string, ends: number[], priors: number[]) => ({ first: featureRow(name, priors), ends });
const SUPPLIES = stretches('supplies', [2, 5, 10, 20], [0.2, 0.13, 0.1, 0.05]);
const AMMO = stretches('ammo', [2, 5, 10, 20], [0.2, 0.2, 0.2, 0.1]);
const INFECTION = stretches('infection', [4, 8, 11, 13], [-0.15, -0.22, -0.2, -0.25]);
const CHAOS_POOL = stretches('chaosPool', [1, 3, 6, 12], [0.6, 0.6, 0.5, 0.5]);
const OUTBREAK = feature('outbreak', -0.05);
const HUNGER = feature('hunger', -0.1);
const OVERFLOW = feature('overflow', -0.5);
const SPENT = feature('spent', -0.15);
const RESEARCH = feature('research', 0.4);
const LATE_RESEARCH = feature('lateResearch');
const NO_CHAOS = hazard('noChaos', 0.1);
const ACTIONS_DUE = feature('actionsDue', 0.3);
const LEVEL = circumstance('level', -0.5);
const LEVELS = featureRow('level', [0, 0, 0, 0, 0, 0], circumstance);
const LEVELS_LEFT = featureRow('levelLeft', [0, 0, 0, 0, 0, 0], circumstance);
const PLAYERS = circumstance('players');
const EASIER = circumstance('easier', 1);
const EASIER_LEFT = circumstance('easierLeft', 2);
const FRENZY_DUE = circumstance('frenzyDue', -0.3);
const SPECIAL_DUE = circumstance('specialDue', -0.2);
const HOUR = featureRow('hour', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], circumstance);

function readStretches({ first, ends }: typeof SUPPLIES, amount: number, reading: Reading): void {
  let start = 0;
  ends.forEach((end, index) => {
    reading.add(first + index, Math.max(0, Math.min(1, (amount - start) / (end - start))));
    start = end;
  });
}

const AT_MOST = [0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35].map((ways) => ways / 36);

/** How near an Outbreak is, in three steps, so that a track's share holds while Infection changes a little. */
export const feverOf = ({ infection }: Sketch): number => Number(infection >= 5) + Number(infection >= 9);

/** Near 1 when the Chaos pool is about to run out. */
export const scarcityOf = ({ outlook, chaosPool }: Sketch): number => (outlook.hasChaos ? 2 / (2 + chaosPool) : 0);

/** `restoring` is the number of Chaos markers that go back to the pool when the round ends. */
export function readStores(sketch: Sketch, restoring: number, reading: Reading): void {
  const { outlook, reserves } = sketch;
  const infection = Math.max(0, sketch.infection + restoring * outlook.lore.infectionForOrder);
  reading.add(STORES, 1);
  readTime(outlook, reading);
  readStretches(SUPPLIES, sketch.supplies, reading);
  readStretches(AMMO, sketch.ammo, reading);
  readStretches(INFECTION, infection, reading);
  readStretches(CHAOS_POOL, sketch.chaosPool + restoring, reading);
  reading.add(OUTBREAK, outlook.check * (AT_MOST[infection] ?? 1));
  reading.add(HUNGER, Math.max(0, outlook.meal - sketch.supplies));
  reading.add(OVERFLOW, Number(infection >= (INFECTION.ends.at(-1) ?? 0)));
  reading.add(SPENT, reserves.spent);
  reading.add(RESEARCH, reserves.research / 4);
  reading.add(LATE_RESEARCH, Math.max(0, reserves.research - 4) / 4);
  reading.add(NO_CHAOS, Number(sketch.chaosPool + restoring === 0));
  reading.add(ACTIONS_DUE, outlook.known ? (sketch.actions - 3) / 3 : 0);
  reading.add(LEVEL, (outlook.level - 2) / 2);
  reading.add(LEVELS + outlook.level, 1);
  reading.add(LEVELS_LEFT + outlook.level, Math.min(outlook.roundsLeft, 30) / 25);
  reading.add(PLAYERS, (outlook.players - 1) / 2);
  reading.add(EASIER, Number(outlook.easier));
  reading.add(EASIER_LEFT, outlook.easier ? Math.min(outlook.roundsLeft, 30) / 25 : 0);
  reading.add(FRENZY_DUE, outlook.frenzy);
  reading.add(SPECIAL_DUE, outlook.mending);
  const hour = Math.min(outlook.roundsLeft / 3, 8.99);
  reading.add(HOUR + Math.floor(hour), 1 - (hour % 1));
  reading.add(HOUR + Math.floor(hour) + 1, hour % 1);
}
