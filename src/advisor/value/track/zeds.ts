import { countOf, type Lane, NO_ZEDS } from '../../sketch/lane';
import { targetWorth } from '../../sketch/odds';
import { sideOf, strengthAt } from '../../sketch/piece';
import type { Sketch } from '../../sketch/sketch';
import { feature, featureRow, type Reading, spotRow } from '../features';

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
const ZED_STRENGTH_AT = spotRow('zedStrengthAt');
const ZED_HEALTH_AT = spotRow('zedHealthAt');
const WAITING = feature('waiting');
const LEAD_HEALTH = feature('leadHealth');
const LEAD_EXPOSED = feature('leadExposed');

export function readZeds({ outlook }: Sketch, lane: Lane, reading: Reading): void {
  let [health, strength, mass, massNear, steps, strongest, supers, fast, foul, loose] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let [waiting, leadHealth, exposed] = [0, 0, 0];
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
    waiting += Number(site.start);
    reading.add(ZED_STRENGTH_AT + site.spot, strengthAt(profile, hits) / 10);
    reading.add(ZED_HEALTH_AT + site.spot, left / 10);
    if (site.spot !== lane.lead) continue;
    leadHealth += left;
    exposed = Math.max(exposed, targetWorth(profile, hits));
  }
  reading.add(lane.lead === NO_ZEDS ? EMPTY : LEAD + lane.lead, 1);
  reading.add(ZEDS, lane.zeds.length / 2);
  reading.add(ZED_HEALTH, health / 10);
  reading.add(ZED_STRENGTH, strength / 10);
  reading.add(ZED_MASS, mass / 40);
  reading.add(ZED_MASS_NEAR, massNear / 15);
  reading.add(ZED_STEPS, steps);
  reading.add(LEAD_STRENGTH, lane.mobStrength(lane.lead) / 8);
  reading.add(LEAD_HEALTH, leadHealth / 8);
  reading.add(LEAD_EXPOSED, exposed / 4);
  reading.add(WAITING, waiting / 2);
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
