import type { Unit, World } from '../../engine/app';
import { type DirectPath, RUMORS, uses } from '../../engine/app';
import { MOST_STOCK } from '../sketch/draft';
import { BED, CEMETERY, SITES, type Site, siteOf, sitesOn, TOWN, TOWN_CENTER } from '../sketch/map';
import { ABOARD, COMA, DEFIANT, type Piece, type Sort } from '../sketch/piece';
import type { Sketch } from '../sketch/sketch';
import { Survey } from '../value/survey';

// Changes that no single action makes, so that trials also show what a Hit, a fighter or a train is worth.

const MOST = { supplies: MOST_STOCK, ammo: MOST_STOCK, infection: 12, chaosPool: 12 };
const GONE = { at: 'gone' } as const;

class WhatIf {
  private readonly survey: Survey;
  private readonly world: World;

  constructor(
    private readonly game: DirectPath['game'],
    private readonly sketch: Sketch,
    private readonly random: () => number,
  ) {
    this.world = game.world;
    this.survey = new Survey(sketch);
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.random() * items.length)];
  }

  private countAt(site: Site, ...sorts: Sort[]): number {
    return this.sketch.pieces.filter((piece) => piece.site === site && sorts.includes(piece.sort)).length;
  }

  private unit(sort: Sort, change: (piece: Piece) => Partial<Unit> | undefined | false): World | undefined {
    const isUp = ({ site, flags }: Piece) => site !== siteOf(TOWN, CEMETERY) && !(flags & (COMA | ABOARD));
    const piece = this.pick(this.survey.all(sort).filter(isUp));
    const changed = piece && change(piece);
    if (!changed) return undefined;
    return {
      ...this.world,
      units: this.world.units.map((one) => (one.id === piece.id ? { ...one, ...changed } : one)),
    };
  }

  hits(sort: Sort) {
    return this.unit(sort, ({ profile, hits }) => {
      const others = Array.from({ length: profile.diesAt }, (_, count) => count).filter((count) => count !== hits);
      return { hits: this.pick(others) ?? hits };
    });
  }

  fall() {
    const bed = siteOf(TOWN, BED);
    const isSaved = this.random() < 0.4 && this.countAt(bed, 'fighter', 'refugees') < this.sketch.outlook.beds;
    return this.unit('fighter', ({ profile }) =>
      isSaved
        ? { at: bed.place, hits: profile.diesAt - 1, coma: true, defiant: false }
        : { at: siteOf(TOWN, CEMETERY).place, hits: profile.diesAt, defiant: false },
    );
  }

  post() {
    const lane = Math.floor(this.random() * this.sketch.outlook.tracks);
    const isFree = (site: Site) =>
      this.countAt(site, 'zed', 'looters', 'closed') === 0 && this.countAt(site, 'fighter') < site.limit;
    const isOpen = (site: Site) => this.survey.gapAt(site) > 0 || this.random() < 0.3;
    const to = this.pick([TOWN_CENTER, ...sitesOn(lane)].filter(isFree).filter(isOpen));
    return this.unit('fighter', ({ site, flags }) => to && to !== site && !(flags & DEFIANT) && { at: to.place });
  }

  loss(sort: Sort) {
    return this.unit(sort, ({ site }) => this.countAt(site, 'refugees') === Number(sort === 'refugees') && GONE);
  }

  zedStep() {
    return this.unit('zed', ({ site }) => {
      const to = sitesOn(site.lane)[site.spot + (this.random() < 0.5 ? 1 : -1)];
      const isEmpty = to && this.countAt(to, 'fighter', 'looters', 'refugees', 'villagers', 'train') === 0;
      return isEmpty && this.countAt(to, 'zed') < Math.min(2, to.limit) && { at: to.place };
    });
  }

  trainHome() {
    return this.unit(
      'train',
      ({ site }) => site !== TOWN_CENTER && this.countAt(site, 'refugees') === 0 && { at: 'center', side: 'departure' },
    );
  }

  stock(resource: keyof typeof MOST, by: number): World | undefined {
    const amount = Math.max(0, Math.min(MOST[resource], this.world[resource] + (this.random() < 0.5 ? by : -by)));
    const isUsed = resource === 'ammo' || uses(this.game, resource === 'chaosPool' ? 'chaos' : resource);
    return isUsed && amount !== this.world[resource] ? { ...this.world, [resource]: amount } : undefined;
  }

  /** A rumor from the stack, in the hand or face down where a Hero waits for it. */
  rumor(): World | undefined {
    const { rumors } = this.world;
    const id = this.pick(rumors?.stack ?? []);
    const finder = this.pick(
      this.survey.all('fighter').filter(({ profile, site }) => profile.findsRumors && site.lane !== TOWN),
    );
    if (!rumors || !id || !finder || this.countAt(finder.site, 'rumor') > 0) return undefined;
    const isKept = RUMORS.get(id)?.type === 'secure' && this.random() < 0.5;
    const whereabouts = isKept ? ({ is: 'hand' } as const) : ({ is: 'hidden', on: finder.site.place } as const);
    const stack = rumors.stack.filter((other) => other !== id);
    return { ...this.world, rumors: { ...rumors, stack, out: { ...rumors.out, [id]: whereabouts } } };
  }

  markerGone(): World | undefined {
    const { markers } = this.world;
    const place = this.pick(Object.keys(markers).filter((one) => SITES.has(one) && markers[one]?.length));
    return place ? { ...this.world, markers: { ...markers, [place]: markers[place]?.slice(1) ?? [] } } : undefined;
  }
}

const CHANGES: ((whatIf: WhatIf) => World | undefined)[] = [
  (whatIf) => whatIf.hits('fighter'),
  (whatIf) => whatIf.hits('fighter'),
  (whatIf) => whatIf.fall(),
  (whatIf) => whatIf.fall(),
  (whatIf) => whatIf.post(),
  (whatIf) => whatIf.post(),
  (whatIf) => whatIf.hits('zed'),
  (whatIf) => whatIf.hits('zed'),
  (whatIf) => whatIf.loss('zed'),
  (whatIf) => whatIf.zedStep(),
  (whatIf) => whatIf.loss(whatIf.pick<Sort>(['train', 'refugees']) ?? 'train'),
  (whatIf) => whatIf.trainHome(),
  (whatIf) => whatIf.stock('ammo', 2),
  (whatIf) => whatIf.stock('supplies', 3),
  (whatIf) => whatIf.stock('infection', 3),
  (whatIf) => whatIf.stock('chaosPool', 1),
  (whatIf) => whatIf.markerGone(),
  (whatIf) => whatIf.rumor(),
];

/** The position with one thing changed at random, or undefined if the change that was drawn does not fit it. */
export function whatIf({ game }: DirectPath, sketch: Sketch, random: () => number): World | undefined {
  const changes = new WhatIf(game, sketch, random);
  return changes.pick(CHANGES)?.(changes);
}
