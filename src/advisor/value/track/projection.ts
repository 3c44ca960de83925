import type { Lane } from '../../sketch/lane';
import { sitesOn } from '../../sketch/map';
import { type FightOdds, fightOdds, mightOf, targetWorth } from '../../sketch/odds';
import { isDead, type Piece, type Profile, strengthAt } from '../../sketch/piece';
import { Memory } from '../memory';

/** How many activations are followed. */
export const HORIZON = 4;
/** A line of play rarer than this follows only its likeliest turn. */
const RARE = 0.03;
const MINE_HITS = 2.5;

export const TOLLS = ['breach', 'chaos', 'infection', 'dealt', 'kills', 'loss', 'train', 'devoured', 'yield'] as const;
const [BREACH, CHAOS, INFECTION, DEALT, KILLS, LOSS, TRAIN, DEVOURED, YIELD] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FRENZY = TOLLS.length * HORIZON;
const OUTCOMES = FRENZY + 1;

interface Body {
  profile: Profile;
  /** Below 0 once it has left the track. */
  spot: number;
  hits: number;
}

/** One way in which the fights may go. Markers are masks of spots. */
interface Line {
  chance: number;
  zeds: Body[];
  fighters: Body[];
  chaos: number;
  barricade: number;
  mines: number;
  train: number;
  refugees: number;
  /** The Zeds have won a fight in each activation so far, as they must to keep going under BRAINS! */
  unbroken: boolean;
}

export interface Projection {
  /** What each activation is expected to bring: entry `toll * HORIZON + activation`. It holds until the next call. */
  tolls: Float64Array;
  /** The chance that Zeds who press on after each win reach Town Center. */
  frenzy: number;
}

const copyBody = ({ profile, spot, hits }: Body): Body => ({ profile, spot, hits });

const branch = (line: Line, share: number): Line => ({
  chance: line.chance * share,
  zeds: line.zeds.map(copyBody),
  fighters: line.fighters.map(copyBody),
  chaos: line.chaos,
  barricade: line.barricade,
  mines: line.mines,
  train: line.train,
  refugees: line.refugees,
  unbroken: line.unbroken,
});

function countAt(bodies: readonly Body[], spot: number): number {
  let count = 0;
  for (const body of bodies) if (body.spot === spot && body.profile.role !== 'spreader') count++;
  return count;
}

/** Follows a track's next activations with the players doing nothing, by the exact odds of each fight. */
class Projector {
  private readonly sites;

  constructor(
    private readonly lane: Lane,
    private readonly hasChaos: boolean,
    private readonly tolls: Float64Array,
  ) {
    this.sites = sitesOn(lane.index);
  }

  private note(toll: number, activation: number, amount: number): void {
    const index = toll * HORIZON + activation;
    this.tolls[index] = (this.tolls[index] ?? 0) + amount;
  }

  /** Goes on with the mobs beyond the spot `done`. */
  follow(line: Line, activation: number, done: number): void {
    let from = Infinity;
    for (const zed of line.zeds) if (zed.spot > done && zed.spot < from) from = zed.spot;
    if (from === Infinity) {
      if (done >= 0 && activation + 1 < HORIZON) this.follow(line, activation + 1, -1);
      return;
    }
    const stall = this.stallAt(line, from);
    if (stall > 0 && line.chance > RARE) {
      const held = branch(line, stall);
      held.unbroken = false;
      this.follow(held, activation, from);
      line.chance *= 1 - stall;
    }
    if (from === 0) {
      this.note(BREACH, activation, line.chance);
      if (line.unbroken) this.note(TOLLS.length, 0, line.chance);
    } else if (this.advance(line, activation, from)) this.arrive(line, activation, from);
    else this.follow(line, activation, from);
  }

  private stallAt({ fighters }: Line, from: number): number {
    let moves = this.sites[from]?.maze ? 0.5 : 1;
    for (const { profile, spot } of fighters) {
      if (profile.sneaks && spot === from) moves *= 0.5;
      if (profile.stalls && spot >= 0 && Math.abs(spot - from + 1) <= 1) moves *= 2 / 3;
    }
    return 1 - moves;
  }

  private advance(line: Line, activation: number, from: number): boolean {
    let room = (this.sites[from - 1]?.limit ?? 2) - countAt(line.zeds, from - 1);
    if (room <= 0) return false;
    for (const zed of line.zeds) {
      if (zed.spot === from && (zed.profile.role === 'spreader' || room-- > 0)) zed.spot--;
    }
    const left = 1 << from;
    if (line.train & left) this.note(TRAIN, activation, line.chance);
    for (const { site, hits } of this.lane.snares) if (site.spot === from) this.wound(line, activation, from - 1, hits);
    line.train &= ~left;
    line.barricade &= ~left;
    if (line.mines & (left >> 1)) this.wound(line, activation, from - 1, MINE_HITS);
    line.mines &= ~(left >> 1);
    return true;
  }

  private wound(line: Line, activation: number, spot: number, hits: number): void {
    let left = hits;
    while (left > 0.01) {
      let target: Body | undefined;
      for (const zed of line.zeds) {
        if (zed.spot !== spot) continue;
        if (!target || targetWorth(zed.profile, zed.hits) > targetWorth(target.profile, target.hits)) target = zed;
      }
      if (!target) return;
      const { diesAt, guard } = target.profile;
      const landed = Math.min(left * (1 - guard), diesAt - target.hits);
      target.hits += landed;
      left -= landed / (1 - guard);
      this.note(DEALT, activation, line.chance * landed);
      if (!isDead(target.profile, target.hits)) return;
      target.spot = -1;
      this.note(KILLS, activation, line.chance);
    }
  }

  private arrive(line: Line, activation: number, from: number): void {
    const spot = from - 1;
    let strength = 0;
    let infection = 1;
    let bare = false;
    let doomed = false;
    for (const { profile, hits, spot: at } of line.zeds) {
      if (at !== spot) continue;
      strength += strengthAt(profile, hits);
      infection = Math.max(infection, profile.infection);
      bare ||= profile.ignoresTerrain;
      doomed ||= profile.alwaysWins;
    }
    const terrain = bare ? 0 : this.lane.terrainAt(spot, line.barricade, line.train);
    let best: FightOdds | undefined;
    let defender = -1;
    for (let index = 0; index < line.fighters.length && strength > 0; index++) {
      const fighter = line.fighters[index];
      if (fighter?.spot !== spot || fighter.profile.sneaks) continue;
      const odds = fightOdds(fighter.profile, fighter.hits, strength, terrain + fighter.profile.defenceShift, doomed);
      if (best && odds.merit <= best.merit) continue;
      best = odds;
      defender = index;
    }
    if (!best) {
      if (strength > 0) this.take(line, activation, spot);
      if (from === this.lane.lead - activation) line.unbroken = false;
      this.follow(line, activation, from);
      return;
    }
    const { profile } = line.fighters[defender] ?? {};
    if (profile?.infection) this.note(INFECTION, activation, line.chance * infection * (1 - profile.ambush));
    // The likeliest blow goes last, on the line itself, and takes over the share of those too rare to follow.
    let rest = 1;
    for (let index = best.rough.length - 1; index >= 0; index--) {
      const blow = best.rough[index];
      if (!blow || (index > 0 && line.chance * blow.chance < (blow.won ? RARE : RARE / 5))) continue;
      const next = index > 0 ? branch(line, blow.chance) : line;
      if (index > 0) rest -= blow.chance;
      else line.chance *= rest;
      this.wound(next, activation, spot, blow.dealt);
      this.suffer(next, activation, next.fighters[defender], blow.taken);
      if (blow.won) this.repel(next, spot);
      else this.giveWay(next, activation, spot);
      this.follow(next, activation, from);
    }
  }

  private suffer(line: Line, activation: number, fighter: Body | undefined, hits: number): void {
    if (!fighter) return;
    const { profile } = fighter;
    fighter.hits += hits;
    const dead = isDead(profile, fighter.hits);
    if (dead) fighter.spot = -1;
    this.note(LOSS, activation, (line.chance * mightOf(profile) * (hits / profile.diesAt + Number(dead))) / 2);
  }

  private repel(line: Line, spot: number): void {
    for (const zed of line.zeds) if (zed.spot === spot) zed.spot++;
    line.unbroken = false;
  }

  private giveWay(line: Line, activation: number, spot: number): void {
    for (const fighter of line.fighters) {
      if (fighter.spot !== spot || fighter.profile.sneaks) continue;
      let to = spot - 1;
      while (to >= 0 && countAt(line.fighters, to) >= 2) to--;
      fighter.spot = to;
    }
    this.note(YIELD, activation, line.chance);
    if (countAt(line.zeds, spot) > 0) this.take(line, activation, spot);
  }

  private take(line: Line, activation: number, spot: number): void {
    const here = 1 << spot;
    if (this.hasChaos && this.sites[spot]?.named && !(line.chaos & here)) this.note(CHAOS, activation, line.chance);
    if (line.refugees & here) this.note(DEVOURED, activation, line.chance);
    if (this.lane.villagers & here & ~line.chaos) line.refugees |= here >> 1;
    line.chaos |= here;
    line.refugees &= ~here;
  }
}

const memory = new Memory(OUTCOMES);
const scratch = new Float64Array(OUTCOMES);

/** Most plans leave most tracks as they were, often for several rounds, so each is worked out once. */
export function project(lane: Lane, hasChaos: boolean): Projection {
  const inReach = ({ site }: Piece) => site.spot >= lane.lead - HORIZON;
  let key = lane.restoring * 2 + Number(hasChaos);
  for (const piece of lane.pieces) if (inReach(piece)) key += piece.key;
  if (!memory.knows(key)) {
    const bodyOf = ({ profile, site, hits }: Piece): Body => ({ profile, spot: site.spot, hits });
    const line: Line = {
      chance: 1,
      zeds: lane.zeds.map(bodyOf),
      fighters: lane.fighters.filter(inReach).map(bodyOf),
      chaos: lane.chaos & ~lane.restoring,
      barricade: lane.barricade,
      mines: lane.mines,
      train: lane.train,
      refugees: lane.refugees,
      unbroken: true,
    };
    new Projector(lane, hasChaos, scratch.fill(0)).follow(line, 0, -1);
    memory.keep(key, scratch);
  }
  const start = memory.startOf(key);
  return { tolls: memory.rows.subarray(start, start + FRENZY), frenzy: memory.rows[start + FRENZY] ?? 0 };
}
