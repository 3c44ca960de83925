import { countOf, type Lane, NO_ZEDS } from '../sketch/lane';
import { fightOdds, meanShot, mightOf } from '../sketch/odds';
import { ABOARD, DEFIANT, HOMEWARD, sideOf, strengthAt } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { circumstance, feature, featureRow, hazard, type Reading } from './features';
import { readForces, readTime } from './forces';
import { HORIZON, project, TOLLS } from './projection';
import { feverOf } from './town';

const WHICH = featureRow('track', [0, 0, 0, 0, 0], circumstance);
const ACTIVATES = circumstance('activates');
const DOOM = hazard('doom', 0.9);
const FAST_DOOM = hazard('fastDoom', 0.5);
const FRENZY = hazard('frenzyBreach', 0.01, -0.2);
const BREACH = featureRow('breach', [-0.5, -0.6, -0.3, -0.15]);
const LAST_CHAOS = hazard('lastChaos', 0.8, -0.3);
const SCARCE_CHAOS = feature('scarceChaos', -0.5);
/** For each toll: its scale, and its prior for the next round and for later. */
const TOLL_FEATURES = TOLLS.slice(1).map((name) => {
  const [scale, soon, later] = {
    breach: [0, 0, 0],
    chaos: [1, -0.12, -0.08],
    infection: [0.7, -0.04, -0.04],
    dealt: [0.3, 0.08, 0.1],
    kills: [1, 0.02, 0.04],
    loss: [0.4, -0.15, -0.15],
    train: [1, -0.4, -0.2],
    devoured: [1, -0.1, -0.05],
    yield: [1, -0.03, -0.03],
  }[name];
  return { scale: scale ?? 0, soon: feature(`${name}Soon`, soon), later: feature(`${name}Later`, later) };
});
const FADING = [1, 0.8, 0.6, 0.4];

function readProjection(sketch: Sketch, lane: Lane, reading: Reading): void {
  const { tolls, frenzy } = project(lane, sketch.outlook.hasChaos);
  const { outlook, chaosPool } = sketch;
  const [once, twice] = [outlook.once[lane.index] ?? 0, outlook.twice[lane.index] ?? 0];
  const soon = (toll: number) => once * (tolls[toll * HORIZON] ?? 0) + twice * (tolls[toll * HORIZON + 1] ?? 0);
  const later = (toll: number) => {
    let sum = 0;
    for (let step = 0; step < HORIZON; step++) sum += (FADING[step] ?? 0) * (tolls[toll * HORIZON + step] ?? 0);
    return sum;
  };
  const rush = Math.max(0, frenzy - (tolls[0] ?? 0) - 0.6 * (tolls[1] ?? 0));
  reading.add(ACTIVATES, once + twice);
  reading.add(DOOM, -Math.log(1 - Math.min(0.95, soon(0) + outlook.frenzy * rush)));
  if (lane.zeds.some(({ profile, site }) => profile.fast && site.spot === lane.lead))
    reading.add(FAST_DOOM, (once - twice) * (tolls[1] ?? 0));
  reading.add(FRENZY, frenzy);
  for (let step = 0; step < HORIZON; step++) reading.add(BREACH + step, tolls[step] ?? 0);
  TOLL_FEATURES.forEach((toll, index) => {
    reading.add(toll.soon, toll.scale * soon(index + 1));
    reading.add(toll.later, toll.scale * later(index + 1));
  });
  reading.add(LAST_CHAOS, soon(1) * 0.4 ** chaosPool);
  reading.add(SCARCE_CHAOS, later(1) / (1 + chaosPool));
}

const LEAD = featureRow('lead', [-0.7, -0.5, -0.35, -0.25, -0.17, -0.1, -0.05, 0, 0]);
const EMPTY = feature('empty');
const ZEDS = feature('zeds', -0.15);
const ZED_HEALTH = feature('zedHealth', -0.25);
const ZED_STRENGTH = feature('zedStrength', -0.15);
const ZED_MASS = feature('zedMass', -0.15);
const ZED_MASS_NEAR = feature('zedMassNear', -0.25);
const ZED_STEPS = feature('zedSteps', -0.1);
const LEAD_STRENGTH = feature('leadStrength', -0.05);
const STRONGEST_MOB = feature('strongestMob', -0.05);
const MOBS = feature('mobs', -0.03);
const SUPER_ZEDS = feature('superZeds', -0.1);
const FAST_ZEDS = feature('fastZeds', -0.1);
const FOUL_ZEDS = feature('foulZeds', -0.05);
const SPREADING = feature('spreading', -0.3);
const MENDING = feature('mending', -0.1);

function readZeds({ outlook }: Sketch, lane: Lane, reading: Reading): void {
  let [health, strength, mass, massNear, steps, strongest, supers, fast, foul, loose] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const { profile, hits, site } of lane.zeds) {
    const full = Math.max(0, profile.turnsAt - hits);
    const left = profile.diesAt - hits;
    const bulk = (full * profile.strength[0] + (left - full) * profile.strength[1]) / (1 - profile.guard);
    const nearness = Math.max(0, 7 - site.spot) / 7;
    health += left;
    strength += strengthAt(profile, hits);
    mass += bulk;
    massNear += bulk * nearness * nearness;
    steps += nearness;
    strongest = Math.max(strongest, lane.mobStrength(site.spot));
    supers += Number(profile.role === 'super-zed');
    fast += profile.fast ? 0.3 + nearness : 0;
    foul += Math.max(0, profile.infection - 1) + Number(profile.role === 'spreader');
    loose += hits - sideOf(profile, hits) * profile.turnsAt;
  }
  reading.add(lane.lead === NO_ZEDS ? EMPTY : LEAD + lane.lead, 1);
  reading.add(ZEDS, lane.zeds.length / 2);
  reading.add(ZED_HEALTH, health / 10);
  reading.add(ZED_STRENGTH, strength / 10);
  reading.add(ZED_MASS, mass / 40);
  reading.add(ZED_MASS_NEAR, massNear / 15);
  reading.add(ZED_STEPS, steps);
  reading.add(LEAD_STRENGTH, lane.mobStrength(lane.lead) / 8);
  reading.add(STRONGEST_MOB, strongest / 8);
  reading.add(MOBS, lane.zeds.length - countOf(lane.foes));
  reading.add(SUPER_ZEDS, supers);
  reading.add(FAST_ZEDS, fast);
  reading.add(FOUL_ZEDS, foul / 2);
  // A Spreader raises Infection every round, so it costs more the longer the night still is.
  const spreaders = lane.zeds.filter(({ profile }) => profile.role === 'spreader').length;
  reading.add(SPREADING, (spreaders * Math.min(outlook.roundsLeft, 12)) / 12);
  reading.add(MENDING, (loose * outlook.mending) / 2);
}

const SHOT_NOW = feature('shotNow', 0.06);
const SHOT_NEXT = feature('shotNext', 0.06);
const HOLDS = feature('holds', 0.1);
const HOLDS_SPOT = feature('holdsSpot', 0.03);
const HOLDS_DEALT = feature('holdsDealt', 0.05);
const BARE_RISK = feature('bareRisk', -0.4);
const GUARDED = feature('guarded', 0.03);
const FAR_OUT = feature('farOut', -0.02);
const CUT_OFF = feature('cutOff', -0.1);
const ON_CHAOS = feature('onChaos', -0.02);
const DEFIANT_UNITS = feature('defiant', -0.02);
const SHADOWING = feature('shadowing', 0.05);
const IN_TOWN = feature('inTown', 0.02);
const FIRE_LATER = feature('fireLater', 0.02);
const COUNTER = feature('counter', 0.03);
const LED = feature('led', 0.05);

function readDefence({ outlook, ammo }: Sketch, lane: Lane, reading: Reading): void {
  const mob = lane.mobStrength(lane.lead);
  const inRange = lane.lead < 7;
  let [shotNow, shotNext, holds, holdsSpot, dealt, bareRisk, guarded] = [0, 0, 0, 0, 0, 0, 0];
  let [farOut, cutOff, onChaos, defiant, shadowing, inTown, led] = [0, 0, 0, 0, 0, 0, 0];
  let [fireLater, counter] = [0, 0];
  for (const { profile, hits, site, flags } of lane.fighters) {
    const { spot } = site;
    const stuck = !profile.sneaks && (lane.chaos & ~lane.restoring & (1 << spot)) !== 0;
    const gap = lane.lead - spot;
    farOut += (mightOf(profile) * spot) / Math.max(2, profile.move);
    onChaos += Number(stuck);
    defiant += Number((flags & DEFIANT) !== 0);
    if (site.town) inTown += mightOf(profile);
    if (profile.leads) {
      for (const other of lane.fighters) {
        if (other.profile.role === 'hero' || Math.abs(other.site.spot - spot) > 1) continue;
        led = Math.max(led, 0.5 + meanShot(other.profile, other.hits, 1) / 2);
      }
    }
    if (gap < 0) cutOff += mightOf(profile);
    if (inRange && !stuck) shotNow = Math.max(shotNow, meanShot(profile, hits, Math.abs(gap)));
    if (!stuck) shotNext = Math.max(shotNext, meanShot(profile, hits, gap - 1));
    if (profile.sneaks) shadowing += gap === 0 ? mob / 6 : gap === 1 ? mob / 12 : 0;
    if (gap <= 0 || mob === 0 || profile.sneaks) continue;
    guarded += mightOf(profile);
    if (gap <= 3) fireLater = Math.max(fireLater, meanShot(profile, hits, 1));
    if (inRange && !stuck && gap <= profile.move && !(flags & DEFIANT))
      counter = Math.max(counter, fightOdds(profile, hits, mob, profile.attackShift).merit);
    const odds = fightOdds(profile, hits, mob, lane.terrainAt(spot) + profile.defenceShift);
    if (odds.win <= holds) continue;
    [holds, holdsSpot, dealt] = [odds.win, odds.win * spot, odds.dealt * (1 - odds.death)];
    bareRisk = gap > 1 ? 0 : (odds.win - fightOdds(profile, hits, mob, profile.defenceShift).win) / (1 + spot / 2);
  }
  const loaded = ammo > 0 ? 0.5 : 0.2;
  reading.add(SHOT_NOW, shotNow * loaded);
  reading.add(SHOT_NEXT, shotNext * loaded);
  reading.add(FIRE_LATER, fireLater * loaded);
  reading.add(COUNTER, counter / 4);
  reading.add(HOLDS, holds);
  reading.add(HOLDS_SPOT, holdsSpot / 4);
  reading.add(HOLDS_DEALT, dealt / 3);
  reading.add(BARE_RISK, 2 * bareRisk * outlook.bare * (outlook.once[lane.index] ?? 0));
  reading.add(GUARDED, guarded / 8);
  reading.add(FAR_OUT, farOut / 8);
  reading.add(CUT_OFF, cutOff / 5);
  reading.add(ON_CHAOS, onChaos);
  reading.add(DEFIANT_UNITS, defiant);
  reading.add(SHADOWING, shadowing);
  reading.add(IN_TOWN, inTown / 8);
  reading.add(LED, led);
}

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
const STATION_SPOTS = [3, 4, 3, 4];
const NAMED = [0b0011001, 0b0110101, 0b0101001, 0b0111011, 0b10010101];

function readGround(sketch: Sketch, lane: Lane, reading: Reading): void {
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
  // An Outbreak puts its Zed on the Chaos nearest to town.
  const ground = chaos ? Math.max(0, 6 - Math.log2(chaos & -chaos)) / 4 : 0;
  reading.add(BREEDING_GROUND, ground);
  reading.add(BREEDING, (ground * feverOf(sketch)) / 2);
  reading.add(
    AT_STAKE,
    outlook.hasChaos && lane.zeds.length > 0 ? countOf((NAMED[lane.index] ?? 0) & open & ~chaos) / 3 : 0,
  );
  reading.add(WALL_AHEAD, wall & open ? 1 : 0);
  reading.add(WALL_MANNED, wall & manned ? 1 : 0);
  reading.add(STRONGHOLD, lane.stronghold & open ? 1 : 0);
  reading.add(MINES, lane.mines & open ? 1 : 0);
  reading.add(CLOSED, lane.closed ? 1 : 0);
  reading.add(REFUGEES, refugees);
  reading.add(REFUGEES_FAR, refugeesFar / 4);
  reading.add(VILLAGERS, countOf(lane.villagers));
  if (station !== undefined && lane.lead > station) reading.add(STATION_OPEN + lane.index, 1);
}

export function readTrack(sketch: Sketch, lane: Lane, reading: Reading): void {
  reading.add(WHICH + lane.index, 1);
  readTime(sketch.outlook, reading);
  readForces(lane.fighters, reading);
  readProjection(sketch, lane, reading);
  readZeds(sketch, lane, reading);
  readDefence(sketch, lane, reading);
  readGround(sketch, lane, reading);
}
