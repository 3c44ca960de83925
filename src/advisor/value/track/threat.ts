import type { Lane } from '../../sketch/lane';
import type { Sketch } from '../../sketch/sketch';
import { circumstance, feature, featureRow, hazard, type Reading } from '../features';
import { HORIZON, project, TOLLS } from './projection';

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

export function readProjection(sketch: Sketch, lane: Lane, reading: Reading): void {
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
