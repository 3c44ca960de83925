import type { Lane } from '../../sketch/lane';
import { fightOdds, meanShot, mightOf } from '../../sketch/odds';
import { DEFIANT } from '../../sketch/piece';
import type { Sketch } from '../../sketch/sketch';
import { feature, featureRow, type Reading } from '../features';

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
const HOLDS_GAP = featureRow('holdsGap', [0, 0, 0]);
const HOLDS_DEATH = feature('holdsDeath');

export function readDefence({ outlook, ammo }: Sketch, lane: Lane, reading: Reading): void {
  const mob = lane.mobStrength(lane.lead);
  const inRange = lane.lead < 7;
  let [shotNow, shotNext, holds, holdsSpot, dealt, bareRisk, guarded] = [0, 0, 0, 0, 0, 0, 0];
  let [farOut, cutOff, onChaos, defiant, shadowing, inTown, led] = [0, 0, 0, 0, 0, 0, 0];
  let [fireLater, counter, holdsGap, death] = [0, 0, 1, 0];
  for (const { profile, hits, site, flags } of lane.fighters) {
    const { spot } = site;
    const stuck = !profile.actsInChaos && (lane.chaos & ~lane.restoring & (1 << spot)) !== 0;
    const gap = lane.lead - spot;
    farOut += (mightOf(profile) * spot) / Math.max(2, profile.move);
    onChaos += Number(stuck);
    defiant += Number((flags & DEFIANT) !== 0);
    if (site.town) inTown += mightOf(profile);
    if (profile.leadership) {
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
    [holdsGap, death] = [gap, (odds.death * mightOf(profile)) / gap];
    bareRisk = gap > 1 ? 0 : (odds.win - fightOdds(profile, hits, mob, profile.defenceShift).win) / (1 + spot / 2);
  }
  const loaded = ammo > 0 ? 0.5 : 0.2;
  reading.add(SHOT_NOW, shotNow * loaded);
  reading.add(SHOT_NEXT, shotNext * loaded);
  reading.add(FIRE_LATER, fireLater * loaded);
  reading.add(COUNTER, counter / 4);
  reading.add(HOLDS, holds);
  reading.add(HOLDS_GAP + Math.min(holdsGap, 3) - 1, holds);
  reading.add(HOLDS_DEATH, death);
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
