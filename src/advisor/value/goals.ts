import { type AimOf, type Resource, TRACKS, total } from '../../engine/app';
import { CEMETERY, SITES, type Site, TOWN } from '../sketch/map';
import { fightOdds, meanShot, mightOf } from '../sketch/odds';
import type { Want } from '../sketch/outlook';
import { HOMEWARD, type Piece, strengthAt } from '../sketch/piece';
import { rumorsComing } from './assets';
import { OUT_OF_REACH, type Survey } from './survey';

// Each aim is turned into the Actions that it would still take, risks included.

const HOPELESS = 12;
/** For one more of anything that has no estimate of its own. */
const STEP = 3;
const PRICES: Partial<Record<Resource, number>> = { supplies: 1.3, ammo: 1.9, infection: 1 };

/** Falling short at all costs more than falling one shorter. */
const short = (missing: number, price: number): number =>
  missing > 0 ? missing * price + Math.min(1, missing) * 2 : 0;

const restored = (survey: Survey, { site }: Piece): boolean => !survey.sketch.outlook.known && survey.isManned(site);

const STATIONS = [...SITES.values()].filter(({ station }) => station);

function stock(survey: Survey, { of, least = 0, most = Infinity, always }: AimOf<'stock'>): number {
  const { sketch } = survey;
  const { roundsToGoal, lore } = sketch.outlook;
  const orders = of === 'infection' ? survey.all('chaos').filter((chaos) => restored(survey, chaos)).length : 0;
  const drift = { supplies: -0.8, ammo: 0, infection: 1 }[of] * Math.min(roundsToGoal, always ? 1.5 : 3);
  const now = sketch[of] + orders * lore.infectionForOrder;
  const missing = Math.max(least - now - drift, now + drift - most);
  const broken = always && (now < least || now > most) ? HOPELESS : 0;
  const station = STATIONS.find((site) => site.station?.resource === of);
  const nextRun =
    station && roundsToGoal > 0 ? survey.trainFor(station) * Math.max(0, Math.min(0.9, 0.3 + missing / 3)) : 0;
  return short(missing, PRICES[of] ?? 1) + nextRun + broken;
}

function chaos(survey: Survey, { most, track }: AimOf<'chaos'>): number {
  const counts = ({ site }: Piece) => !track || TRACKS[site.lane] === track;
  const { roundsToGoal } = survey.sketch.outlook;
  const left = survey.all('chaos').filter((marker) => counts(marker) && !restored(survey, marker));
  const missing = left.length + Math.min(1.5, roundsToGoal / 2) - most;
  if (missing <= 0 || roundsToGoal === 0) return short(missing, STEP);
  const trip = ({ site }: Piece) =>
    survey.gapAt(site) <= 0
      ? OUT_OF_REACH
      : Math.min(1 + survey.trainFor(site), ...survey.all('fighter').map((one) => survey.walkTo(one, site)));
  const trips = left.map(trip).sort((a, b) => a - b);
  return (
    short(missing, STEP) +
    0.4 * total(trips.slice(0, Math.ceil(missing)).map((actions) => Math.min(OUT_OF_REACH, actions)))
  );
}

/** The chance that at least so many of some independent things come true. */
function atLeast(wanted: number, chances: readonly number[]): number {
  let counts = [1];
  for (const chance of chances)
    counts = [...counts, 0].map((share, count) => share * (1 - chance) + (counts[count - 1] ?? 0) * chance);
  return total(counts.slice(wanted));
}

/** For each step of the way, the share of Refugees who get through it. */
const GET_THROUGH = 0.94;

function refugees(survey: Survey, { count, unit }: AimOf<'refugees'>, { progress }: Want): number {
  const { roundsToGoal, inCamp } = survey.sketch.outlook;
  const everyone = survey.townsfolk.concat(survey.all('refugees').filter(({ site }) => site.place === 'hospital'));
  const parties = everyone.filter(({ id }) => !unit || id === unit);
  const arrived = survey.all('refugees').filter(({ site }) => site.place === 'camp').length - inCamp;
  const missing = unit ? parties.length : count - (progress?.[0] ?? 0) - arrived;
  if (missing <= 0) return 0;
  if (roundsToGoal === 0) return missing * HOPELESS;
  const ways = parties.map((piece) => ({ way: survey.wayHome(piece), peril: survey.perilOf(piece) }));
  const costs = ways.map(({ way, peril }) => 1 + way + 3 * peril).sort((a, b) => a - b);
  // The parties that are not needed count too, in case one is caught.
  const chances = ways.map(({ way, peril }) => (1 - Math.min(0.9, peril)) * GET_THROUGH ** way);
  return (
    total(costs.slice(0, missing)) +
    HOPELESS * Math.max(0, missing - costs.length) -
    4 * Math.log(0.01 + atLeast(missing, chances))
  );
}

/** The chance that the Zeds of its track drive the players off a site in the next rounds. */
function threatTo(survey: Survey, at: Site): number {
  const { roundsToGoal, once, twice } = survey.sketch.outlook;
  const mobs = new Map<number, number>();
  for (const { site, profile, hits } of survey.all('zed')) {
    if (site.lane === at.lane && site.spot > at.spot)
      mobs.set(site.spot - at.spot, (mobs.get(site.spot - at.spot) ?? 0) + strengthAt(profile, hits));
  }
  const wall = survey.sketch.pieces.find(
    ({ site, sort }) => site === at && (sort === 'barricade' || sort === 'stronghold'),
  );
  const ground =
    Math.max(at.terrain, wall ? (wall.sort === 'barricade' ? 2 : 3) : 0) +
    survey.all('train').filter(({ site }) => site === at).length;
  const defenders = survey.all('fighter').filter(({ site }) => site === at);
  return total(
    [...mobs].map(([gap, strength]) => {
      const holds = defenders.map(({ profile, hits }) =>
        fightOdds(profile, hits, strength, ground + profile.defenceShift),
      );
      const falls = 1 - Math.max(0, ...holds.map(({ win, death }) => win - death * (defenders.length > 1 ? 0.1 : 0.6)));
      const soon = gap === 1 ? (once[at.lane] ?? 0) : gap === 2 ? (twice[at.lane] ?? 0) : 0;
      return falls * (roundsToGoal > 0 ? soon + (gap < roundsToGoal ? 0.5 / gap : 0) : 0);
    }),
  );
}

function hold(survey: Survey, { space, always }: AimOf<'hold'>): number {
  const site = SITES.get(space);
  if (!site) return 0;
  const urgent = always || survey.sketch.outlook.roundsToGoal === 0;
  const walk = Math.min(OUT_OF_REACH, ...survey.all('fighter').map((one) => survey.walkTo(one, site)));
  const away = survey.isManned(site) ? 0 : urgent ? 3 * HOPELESS : 1 + walk + (survey.gapAt(site) <= 0 ? STEP : 0);
  return away + threatTo(survey, site) * (always ? 1.5 * HOPELESS : OUT_OF_REACH);
}

function reach(survey: Survey, { space }: AimOf<'reach'>, piece: Piece | undefined): number {
  const site = SITES.get(space);
  if (!piece || !site) return 2 * HOPELESS;
  if (piece.site === site) return 0;
  if (survey.sketch.outlook.roundsToGoal === 0) return HOPELESS;
  const between = survey
    .all('zed')
    .filter((zed) => zed.site.lane === piece.site.lane && zed.site.spot < piece.site.spot);
  return 1 + piece.site.spot / 3 + (between.length > 0 ? STEP + destroy(survey, between) / 2 : 0) + STEP * piece.hits;
}

function destroy(survey: Survey, targets: readonly Piece[]): number {
  const { ammo, outlook } = survey.sketch;
  const hits = total(targets.map(({ profile, hits: taken }) => (profile.diesAt - taken) / (1 - profile.guard)));
  const [nearest] = targets.toSorted((a, b) => a.site.spot - b.site.spot);
  if (!nearest || outlook.roundsToGoal === 0) return short(hits, 1);
  const mob = total(
    targets.map(({ site, profile, hits: taken }) => (site === nearest.site ? strengthAt(profile, taken) : 0)),
  );
  // The Hits that an Action deals, by the best hand for it, less the time to get there.
  const blow = (one: Piece) => {
    const { dealt, death } = fightOdds(one.profile, one.hits, mob, one.profile.attackShift);
    const shot =
      Math.max(meanShot(one.profile, one.hits, 1), meanShot(one.profile, one.hits, 2)) * Math.min(1, (ammo + 1) / 4);
    return Math.max(dealt * (1 - death), shot) - 0.3 * Math.max(0, survey.walkTo(one, nearest.site) - 0.8);
  };
  const best = Math.max(0, ...survey.all('fighter').map(blow));
  return short(hits, 1 + 0.8 / (1 + best)) - 0.6 * Math.min(ammo, hits / 1.5);
}

const isInPlay = ({ site }: Piece): boolean => site.lane !== TOWN || site.spot !== CEMETERY;

/** The chance of being lost soon. */
function dangerTo(survey: Survey, { sort, site, profile, hits }: Piece): number {
  const gap = survey.gapAt(site);
  const frailty = sort === 'train' ? 1 : (1 + hits) / profile.diesAt / Math.max(1, mightOf(profile) / 2);
  return gap > 2 || survey.sketch.outlook.roundsToGoal === 0 ? 0 : (0.6 * frailty) / 2.5 ** Math.max(0, gap);
}

function count(survey: Survey, { role, at, least = 0, most = Infinity }: AimOf<'count'>): number {
  const { pieces, outlook } = survey.sketch;
  const kin = pieces.filter((piece) => piece.profile.role === role && isInPlay(piece));
  if (kin.length > most)
    return destroy(
      survey,
      kin.filter((piece) => piece.sort === 'zed'),
    );
  const site = at === undefined ? undefined : SITES.get(at);
  const trip = (piece: Piece) =>
    piece.sort !== 'train' ? survey.walkTo(piece, site ?? piece.site) : piece.flags & HOMEWARD ? 1 : 2;
  const away = site
    ? total(kin.map((piece) => (piece.site === site ? 0 : trip(piece) + 2))) / (1 + 3 * outlook.roundsToGoal)
    : 0;
  return (
    short(least - kin.length, HOPELESS / 2) +
    away +
    (kin.length > least ? 0 : HOPELESS * total(kin.map((piece) => dangerTo(survey, piece))))
  );
}

/**
 * Research succeeds once a round at most, so each round needs Supplies in store and a Scientist at the bench. With no
 * round to spare, only a lucky find makes up for a bad one.
 */
function research(survey: Survey, missing: number, seeksRumors: boolean): number {
  if (missing <= 0) return 0;
  const { pieces, outlook } = survey.sketch;
  const isStaffed = pieces.some(({ site }) => site.place === 'laboratory');
  const supplies = stock(survey, { is: 'stock', of: 'supplies', least: Math.min(4, 2 * missing) });
  const finds = missing >= outlook.roundsToGoal - 1 ? rumorsComing(survey, seeksRumors) : 0;
  return short(missing, 3 * STEP) - 4 * finds + 0.45 * supplies + (isStaffed ? 0 : STEP);
}

function costOf(survey: Survey, want: Want, seeksRumors: boolean): number {
  const { aim, holds, final, progress = [Number(holds), 1] } = want;
  const { pieces, reserves, supplies, infection, outlook } = survey.sketch;
  if (final) return holds ? 0 : 2 * HOPELESS;
  const among = (ids: readonly string[]) => pieces.filter((piece) => ids.includes(piece.id) && isInPlay(piece));
  switch (aim.is) {
    case 'dawn':
    case 'path':
      return 0;
    case 'stock':
      return stock(survey, aim);
    case 'chaos':
      return chaos(survey, aim);
    case 'refugees':
      return refugees(survey, aim, want);
    case 'hold':
      return hold(survey, aim);
    case 'reach':
      return reach(survey, aim, among([aim.unit])[0]);
    case 'count':
      return count(survey, aim);
    case 'destroy':
      return destroy(survey, among(aim.units));
    case 'alive': {
      const harm = (piece: Piece) => HOPELESS * dangerTo(survey, piece) + (aim.unhurt ? STEP * piece.hits : 0);
      return short(aim.units.length - among(aim.units).length, HOPELESS) + total(among(aim.units).map(harm));
    }
    case 'avoid':
      if (outlook.roundsToGoal === 0) return 0;
      return aim.mishap === 'hunger'
        ? 2 * Math.max(0, 1.5 + outlook.meal - supplies)
        : Math.max(0, infection - 4) * (0.3 + outlook.check);
    case 'reveal': {
      const awaited = survey
        .all('rumor')
        .filter(({ site }) => outlook.roundsToGoal > 0 && survey.isManned(site)).length;
      return short(progress[1] - progress[0] - reserves.found - 0.8 * awaited, STEP);
    }
    case 'research':
      return research(survey, progress[1] - progress[0], seeksRumors);
    default:
      // Only the engine can tell how these stand, so only the steps that it plays change them.
      return holds ? 0 : short(Math.abs(progress[1] - progress[0]), aim.is === 'score' ? 0.5 : STEP);
  }
}

/** A side goal counts this much of a goal. */
const SIDE = 0.3;
/** From here on a safer town matters less than the goal. */
const SAFE = 1;

/** The log-odds of winning, from those of holding out. What is left to do weighs more as the time runs out. */
export function withGoals(survey: Survey, holding: number, seeksRumors: boolean): number {
  const { wants, roundsToGoal } = survey.sketch.outlook;
  if (wants.length === 0) return holding;
  const pursued = wants.filter(({ aim }) => seeksRumors || aim.is !== 'reveal');
  const cost = total(pursued.map((want) => (want.stake === 'side' ? SIDE : 1) * costOf(survey, want, seeksRumors)));
  const slack = 0.25 * roundsToGoal;
  const safety = holding > SAFE ? SAFE - Math.expm1((SAFE - holding) / 2) : holding;
  return safety + Math.min(slack, 1) - cost * (0.17 + 0.45 / (1 + roundsToGoal));
}
