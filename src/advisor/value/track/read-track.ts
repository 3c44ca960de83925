import type { Lane } from '../../sketch/lane';
import type { Sketch } from '../../sketch/sketch';
import { circumstance, feature, featureRow, type Reading } from '../features';
import { readForces, readTime } from '../forces';
import { feverOf, scarcityOf } from '../town';
import { readDefence } from './defence';
import { readGround } from './ground';
import { readPosts } from './posts';
import { readProjection } from './threat';
import { readZeds } from './zeds';

const WHICH = featureRow('track', [0, 0, 0, 0, 0], circumstance);
const SCARCITY = feature('scarcity');
const FEVER = feature('fever');
const UNARMED = feature('unarmed');
const FRENZY_NEAR = feature('frenzyNear');
const SPECIAL_NEAR = feature('specialNear');
const NIGHT = feature('night');

/** What the town and the next card mean for a track. */
function readWeather(sketch: Sketch, reading: Reading): void {
  const { frenzy, mending, bare } = sketch.outlook;
  reading.add(SCARCITY, scarcityOf(sketch));
  reading.add(FEVER, feverOf(sketch) / 2);
  reading.add(UNARMED, Number(sketch.ammo === 0));
  reading.add(FRENZY_NEAR, frenzy * 4);
  reading.add(SPECIAL_NEAR, mending * 4);
  reading.add(NIGHT, bare * 2);
}

export function readTrack(sketch: Sketch, lane: Lane, reading: Reading): void {
  reading.add(WHICH + lane.index, 1);
  readTime(sketch.outlook, reading);
  readWeather(sketch, reading);
  readForces(lane.fighters, reading);
  readProjection(sketch, lane, reading);
  readZeds(sketch, lane, reading);
  readDefence(sketch, lane, reading);
  readPosts(lane, reading);
  readGround(sketch, lane, reading);
}
