import { siteOf } from './map';
import { MOUNTED, type Piece, strengthAt } from './piece';
import type { Sketch } from './sketch';

export const NO_ZEDS = 99;

/** One lane of a sketch, sorted out. Markers are masks, with one bit for each spot. */
export class Lane {
  readonly pieces: Piece[] = [];
  readonly zeds: Piece[] = [];
  readonly fighters: Piece[] = [];
  readonly snares: Piece[] = [];
  /** The spot of the Zeds nearest to town. */
  lead = NO_ZEDS;
  foes = 0;
  chaos = 0;
  barricade = 0;
  stronghold = 0;
  mines = 0;
  closed = 0;
  ferry = 0;
  rumors = 0;
  train = 0;
  refugees = 0;
  villagers = 0;
  /** Where order will be restored when the round ends. */
  readonly restoring: number;

  constructor(
    sketch: Sketch,
    readonly index: number,
  ) {
    let wardens = 0;
    for (const piece of sketch.pieces) {
      if (piece.site.lane !== index) continue;
      this.add(piece, 1 << piece.site.spot);
      if (piece.sort === 'train' || (piece.sort === 'fighter' && piece.profile.restoresOrder))
        wardens |= 1 << piece.site.spot;
    }
    this.restoring = sketch.outlook.known ? 0 : this.chaos & wardens & ~this.foes;
  }

  private add(piece: Piece, here: number): void {
    this.pieces.push(piece);
    switch (piece.sort) {
      case 'zed':
        this.zeds.push(piece);
        this.lead = Math.min(this.lead, piece.site.spot);
        this.foes |= here;
        break;
      case 'fighter':
        this.fighters.push(piece);
        break;
      case 'looters':
        this.foes |= here;
        break;
      case 'rumor':
        this.rumors |= here;
        break;
      case 'snare':
        this.snares.push(piece);
        break;
      default:
        this[piece.sort] |= here;
    }
  }

  terrainAt(spot: number, barricade = this.barricade, train = this.train): number {
    const here = 1 << spot;
    const ground = this.stronghold & here ? 3 : barricade & here ? 2 : siteOf(this.index, spot).terrain;
    return ground + (train & here ? 1 : 0);
  }

  mobStrength(spot: number): number {
    let strength = 0;
    for (const zed of this.zeds) if (zed.site.spot === spot) strength += strengthAt(zed.profile, zed.hits);
    return strength;
  }

  fightersAt(spot: number): number {
    let count = 0;
    for (const fighter of this.fighters) if (fighter.site.spot === spot && !(fighter.flags & MOUNTED)) count++;
    return count;
  }
}

export function countOf(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}
