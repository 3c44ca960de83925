import type { Action } from '../../engine/app';
import type { Lane } from './lane';
import { CAMP, CEMETERY, inwardOf, type Site, siteOf, TOWN, TOWN_CENTER } from './map';
import { type Blow, type FightOdds, fightOdds, targetWorth } from './odds';
import { ABOARD, isDead, MOVED, makePiece, type Piece } from './piece';
import type { Sketch } from './sketch';

/** One thing to do, and the positions it may lead to. The likeliest comes first. */
export interface PlanStep {
  actions: Action[];
  outcomes: { chance: number; sketch: Sketch }[];
  /** The chances that it ends the game. `outcomes` are then the ways in which it does not. */
  ends?: { won: number; lost: number };
}

/** Takes a step into the search, and gives its expected worth. */
export type Offer = (step: PlanStep) => number;

export const sure = (sketch: Sketch, ...actions: Action[]): PlanStep => ({
  actions,
  outcomes: [{ chance: 1, sketch }],
});

export const MOST_STOCK = 20;

/** A copy of a sketch, to be changed by one step. It follows the common rules only: the engine has the last word. */
export class Draft implements Sketch {
  pieces: Piece[];
  supplies;
  ammo;
  infection;
  chaosPool;
  actions;
  refugeeMoves;
  reserves;
  outlook;

  constructor(sketch: Sketch) {
    this.pieces = sketch.pieces.slice();
    this.supplies = sketch.supplies;
    this.ammo = sketch.ammo;
    this.infection = sketch.infection;
    this.chaosPool = sketch.chaosPool;
    this.actions = sketch.actions;
    this.refugeeMoves = sketch.refugeeMoves;
    this.reserves = sketch.reserves;
    this.outlook = sketch.outlook;
  }

  /** Gives the piece as it is now. */
  change(piece: Piece, site: Site, flags = piece.flags, hits = piece.hits, granted = piece.granted): Piece {
    const changed = makePiece(piece, site, hits, flags, granted);
    this.pieces[this.pieces.indexOf(piece)] = changed;
    return changed;
  }

  remove(piece: Piece): void {
    this.pieces.splice(this.pieces.indexOf(piece), 1);
  }

  /** Pays for one thing that a piece does, and gives the piece as it is then. */
  pay(piece: Piece): Piece {
    if (this.outlook.known) this.refugeeMoves--;
    else if (piece.granted > 0) return this.change(piece, piece.site, piece.flags, piece.hits, piece.granted - 1);
    else this.actions--;
    return piece;
  }

  gain(resource: 'supplies' | 'ammo' | 'infection' | 'actions' | 'refugeeMoves', amount: number): this {
    this[resource] = Math.max(0, Math.min(MOST_STOCK, this[resource] + amount));
    return this;
  }

  moveRefugees(refugees: Piece, to: Site): void {
    const home = to === TOWN_CENTER;
    this.change(refugees, home ? siteOf(TOWN, CAMP) : to, (refugees.flags & ~ABOARD) | MOVED);
    if (home) this.infection++;
  }

  /** Gives the Hits that were not needed. */
  wound(zed: Piece, hits: number): number {
    const total = zed.hits + Math.round(hits * (1 - zed.profile.guard));
    if (isDead(zed.profile, total)) this.remove(zed);
    else this.change(zed, zed.site, zed.flags, total);
    return total - zed.profile.diesAt;
  }

  private afterBlow(
    lane: Lane,
    site: Site,
    party: readonly Piece[],
    fighter: Piece,
    { won, dealt, taken }: Blow,
  ): this {
    const mob = () => this.pieces.filter((piece) => piece.sort === 'zed' && piece.site === site);
    const targets = mob().sort((a, b) => targetWorth(b.profile, b.hits) - targetWorth(a.profile, a.hits));
    const rise = Math.max(...targets.map(({ profile }) => profile.infection)) * (1 - fighter.profile.ambush);
    if (fighter.profile.infection > 0) this.infection += Math.round(rise);
    let left = dealt;
    for (const zed of targets) if (left > 0) left = this.wound(zed, left);
    for (const zed of won ? mob() : []) {
      let to = siteOf(site.lane, site.spot + 1);
      const isFull = () => this.pieces.filter((piece) => piece.sort === 'zed' && piece.site === to).length >= to.limit;
      while (!to.start && isFull()) to = siteOf(to.lane, to.spot + 1);
      this.change(zed, to);
    }
    let back = inwardOf(site);
    while (back !== TOWN_CENTER && lane.fightersAt(back.spot) > back.limit) back = inwardOf(back);
    for (const piece of party) {
      const hits = piece.hits + (piece === fighter ? taken : 0);
      if (!isDead(piece.profile, hits)) this.change(piece, won ? site : back, piece.flags, hits);
      else if (piece.profile.role === 'civilians') this.change(piece, siteOf(TOWN, CEMETERY), 0, hits, 0);
      else this.remove(piece);
    }
    return this;
  }

  /** The party attacks the Zeds on a site. Undefined when it is less likely to win than `least`. */
  attack(lane: Lane, site: Site, party: readonly Piece[], least: number): PlanStep['outcomes'] | undefined {
    const mob = lane.mobStrength(site.spot);
    const doomed = lane.zeds.some((zed) => zed.site === site && zed.profile.alwaysWins);
    let best: { fighter: Piece; odds: FightOdds } | undefined;
    for (const fighter of mob > 0 ? party : []) {
      const shift = this.outlook.lore.attackShift(fighter.id, site.place) ?? fighter.profile.attackShift;
      const odds = fightOdds(fighter.profile, fighter.hits, mob, shift, doomed);
      if (!best || odds.merit > best.odds.merit) best = { fighter, odds };
    }
    if (!best || best.odds.win < least) return undefined;
    const { fighter, odds } = best;
    return odds.fine.map((blow) => ({
      chance: blow.chance,
      sketch: new Draft(this).afterBlow(lane, site, party, fighter, blow),
    }));
  }
}

export const canPay = (sketch: Sketch, piece: Piece): boolean =>
  sketch.outlook.known ? sketch.refugeeMoves > 0 : sketch.actions + piece.granted > 0;
