import { lineOf, TRACKS } from '../../engine/app';
import { NO_ZEDS } from '../sketch/lane';
import { type Site, TOWN } from '../sketch/map';
import { ABOARD, COMA, HOMEWARD, type Piece, type Sort } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';

/** Stands for more Actions than any trip takes. */
export const OUT_OF_REACH = 5;

/** By how far the Zeds are behind them. */
const CAUGHT = [1, 0.6, 0.25, 0.08];

/** Who can get where. One is made for every position that is weighed, so it lists only what it is asked for. */
export class Survey {
  private readonly lists: Partial<Record<Sort, Piece[]>> = {};

  constructor(readonly sketch: Sketch) {}

  all(sort: Sort): readonly Piece[] {
    this.lists[sort] ??= this.sketch.pieces.filter((piece) => piece.sort === sort);
    return this.lists[sort];
  }

  /** Refugees and Villagers on the tracks. */
  get townsfolk(): Piece[] {
    return [...this.all('refugees'), ...this.all('villagers')].filter(({ site }) => site.lane !== TOWN);
  }

  /** How far the nearest Zeds of its track are beyond a site: 0 or less if it is cut off. */
  gapAt({ lane, spot }: Site): number {
    let lead = NO_ZEDS;
    for (const { sort, site } of this.sketch.pieces)
      if (site.lane === lane && sort === 'zed' && site.spot < lead) lead = site.spot;
    return lead - spot;
  }

  isManned(at: Site): boolean {
    let manned = false;
    for (const { site, sort } of this.sketch.pieces) {
      if (site !== at) continue;
      if (sort === 'zed') return false;
      manned ||= sort === 'fighter' || sort === 'train';
    }
    return manned;
  }

  /** The Moves that a fighter needs to get there, as a fraction. */
  walkTo({ site, profile }: Piece, to: Site): number {
    const depth = ({ lane, spot }: Site) => (lane === TOWN ? Math.min(spot, 1) : spot + 1);
    const steps = site.lane === to.lane ? Math.abs(site.spot - to.spot) : depth(site) + depth(to);
    return steps && 0.5 + steps / Math.max(1, profile.move);
  }

  /** The Actions it takes until a train can set out for a site. */
  trainFor(to: Site): number {
    const track = TRACKS[to.lane];
    const gap = this.gapAt(to);
    let least = OUT_OF_REACH;
    for (const { site, flags, profile } of gap < 0 ? [] : this.all('train')) {
      if (!track || !lineOf({ is: profile.name }).includes(track)) continue;
      if (site.lane === TOWN) least = 0;
      else if (this.gapAt(site) <= 0) least = Math.min(least, OUT_OF_REACH - 1);
      else if (flags & HOMEWARD) least = Math.min(least, 1);
      else least = Math.min(least, site.lane === to.lane && site.spot < to.spot ? 0 : 2);
    }
    const closed = this.all('closed').some(({ site }) => site.lane === to.lane && site.spot <= to.spot);
    return least + (closed && least < OUT_OF_REACH ? 3 : 0);
  }

  /** The Actions and Refugee Movements that bring Refugees or Villagers to the Camp. */
  wayHome(piece: Piece): number {
    const { sort, site, flags } = piece;
    if (site.lane === TOWN) return flags & COMA ? 1 : 0;
    // A train takes one party. If all counted on it, it would seem best left standing among them.
    const waiting = this.townsfolk.filter((one) => one.site === site);
    const next = waiting.find((one) => one.flags & ABOARD) ?? waiting.find((one) => one.sort !== 'villagers') ?? piece;
    const train = next === piece && this.all('train').find((one) => one.site === site);
    const ride = train ? (flags & ABOARD ? 1 : 2) + Number(!(train.flags & HOMEWARD)) : 4 + this.trainFor(site);
    const closed = this.all('closed').some((marker) => marker.site.lane === site.lane && marker.site.spot < site.spot);
    return Math.min(site.spot + 1, ride) + (sort === 'villagers' ? 1 : 0) + (closed ? 2 : 0);
  }

  /** The chance that the Zeds catch them on the way. */
  perilOf({ sort, site }: Piece): number {
    if (site.lane === TOWN) return 0;
    const gap = this.gapAt(site);
    if (sort === 'villagers') return CAUGHT[2] ?? 0;
    const guarded = this.sketch.pieces.some(
      (one) =>
        one.site.lane === site.lane &&
        one.sort === 'fighter' &&
        one.site.spot >= site.spot &&
        one.site.spot < site.spot + gap,
    );
    const { known, once } = this.sketch.outlook;
    const due = known && gap === 1 ? 0.4 + 1.2 * (once[site.lane] ?? 0) : 1;
    return (CAUGHT[Math.max(0, gap)] ?? 0) * (guarded ? 0.4 : 1) * due;
  }
}
