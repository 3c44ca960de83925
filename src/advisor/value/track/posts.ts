import type { Lane } from '../../sketch/lane';
import { meanShot, mightOf, woundsOf } from '../../sketch/odds';
import { DEFIANT } from '../../sketch/piece';
import { feature, type Reading, spotRow } from '../features';

const MIGHT_AT = spotRow('mightAt');
const STRANDED = feature('stranded', -0.1);
const WOUNDS_FAR = feature('woundsFar', -0.02);
const ON_CALL = feature('onCall');
const GUN_ON_CALL = feature('gunOnCall');
const FORAGING = feature('foraging');
const MINING = feature('mining');
const OWN_FORAGE = feature('ownForage');
const OWN_SHOT = feature('ownShot');
const GUNS_NEAR = feature('gunsNear');

/** What the fighters of a track could do next, besides holding it. */
export function readPosts(lane: Lane, reading: Reading): void {
  let [stranded, woundsFar, onCall, gunOnCall, foraging, mining, gunsNear] = [0, 0, 0, 0, 0, 0, 0];
  for (const { profile, hits, site, flags } of lane.fighters) {
    const [might, gun, gap] = [mightOf(profile), meanShot(profile, hits, 1), Math.abs(lane.lead - site.spot)];
    reading.add(MIGHT_AT + site.spot, (might * (1 - hits / profile.diesAt / 2)) / 6);
    if (site.start) stranded += might;
    if (site.spot + 2 > profile.move) woundsFar += woundsOf(profile, hits);
    else if (!(flags & DEFIANT)) {
      onCall += might * (1 - hits / profile.diesAt);
      gunOnCall = Math.max(gunOnCall, gun);
    }
    const forage = site.named && !(lane.chaos & (1 << site.spot)) ? Math.min(1, profile.forageDice / 2) : 0;
    if (site.station?.resource === 'ammo') mining = Math.max(mining, forage);
    foraging = Math.max(foraging, forage);
    if (gap <= 2) gunsNear = Math.max(gunsNear, gun);
    if (!profile.ownAction) continue;
    reading.add(OWN_FORAGE, forage);
    reading.add(OWN_SHOT, gap <= 2 ? gun / 2 : 0);
  }
  reading.add(STRANDED, stranded / 5);
  reading.add(WOUNDS_FAR, woundsFar / 3);
  reading.add(ON_CALL, onCall / 8);
  reading.add(GUN_ON_CALL, gunOnCall / 2);
  reading.add(FORAGING, foraging);
  reading.add(MINING, mining);
  reading.add(GUNS_NEAR, gunsNear / 2);
}
