import { canPay, Draft, sure } from './draft';
import { BED, beside, SITES, type Site, TOWN, TOWN_CENTER } from './map';
import { MOUNT, MOUNTED, MOVED, type Piece } from './piece';
import { isOfNote, leastOdds, type Scene } from './scene';

function hasRoom({ sketch, lanes }: Scene, to: Site): boolean {
  const lane = lanes[to.lane];
  if (!lane || to === TOWN_CENTER) return true;
  if (to.lane !== TOWN) return lane.fightersAt(to.spot) < to.limit;
  return lane.pieces.filter(({ site }) => site === to).length < sketch.outlook.lore.limitOf(to.place);
}

function enter(scene: Scene, fighter: Piece, to: Site): void {
  const { sketch, lanes, offer } = scene;
  const { known, lore } = sketch.outlook;
  if (to === TOWN_CENTER && fighter.profile.delivers) return;
  if (lore.isOffLimits(fighter.id, to.place) || !hasRoom(scene, to)) return;
  const isFree = known || lore.isFreeMove(fighter.id, fighter.site.place, to.place);
  if (!isFree && !canPay(sketch, fighter)) return;
  const draft = new Draft(sketch);
  const paid = isFree ? fighter : draft.pay(fighter);
  const party = [known ? draft.change(paid, paid.site, paid.flags | MOVED) : paid];
  if (fighter.flags & MOUNT)
    party.push(...sketch.pieces.filter(({ site, flags }) => site === fighter.site && flags & MOUNTED));
  const action = { type: 'move', unit: fighter.id, to: to.place } as const;
  const lane = to.lane === TOWN || to.start ? undefined : lanes[to.lane];
  if (lane && lane.foes & (1 << to.spot) && !fighter.profile.sneaks) {
    const outcomes = draft.attack(lane, to, party, leastOdds(scene, to));
    if (outcomes) offer({ actions: [action], outcomes });
  } else {
    for (const piece of party) draft.change(piece, to);
    offer(sure(draft, action));
  }
}

function endsMove({ sketch, lanes }: Scene, { id, profile }: Piece, site: Site): boolean {
  const lane = lanes[site.lane];
  if (!lane || site.lane === TOWN) return site !== TOWN_CENTER;
  const here = 1 << site.spot;
  if (site.start || (lane.ferry | (profile.passesChaos ? 0 : lane.chaos)) & here) return true;
  return (lane.foes & here) !== 0 && !sketch.outlook.lore.passesFoes(id, site.place);
}

/** `left` is what remains of the move there. */
function isWorthAStop(scene: Scene, fighter: Piece, site: Site, left: number): boolean {
  const lane = scene.lanes[site.lane];
  if (!lane || site.lane === TOWN) return scene.all || site.spot !== BED || fighter.hits > 0;
  const marked = lane.barricade | lane.stronghold | lane.rumors | lane.train | lane.refugees | lane.mines;
  const blocked = lane.ferry | lane.foes | lane.chaos;
  return (
    ((marked | blocked) & (1 << site.spot)) !== 0 ||
    left === 0 ||
    lane.lead - site.spot <= 3 ||
    isOfNote(scene, lane, site)
  );
}

/** Offers the sites that a fighter reaches with so many points of movement. */
export function moves(scene: Scene, fighter: Piece, points: number): void {
  const { lore, tracks, known } = scene.sketch.outlook;
  const { id, site: start } = fighter;
  const shortcuts = lore.shortcuts(id, start.place);
  const offered = new Set([start]);

  function step(from: Site, to: Site, before: number, crossed: boolean): void {
    const left = before - Number(known || !lore.isFreeStep(id, from.place, to.place));
    if (left < 0 || (to.lane >= tracks && to.lane !== TOWN) || lore.isBarred(id, from.place, to.place)) return;
    if (!offered.has(to) && isWorthAStop(scene, fighter, to, left)) {
      offered.add(to);
      enter(scene, fighter, to);
    }
    if (!endsMove(scene, fighter, to)) goOn(to, from, left, crossed);
  }

  function goOn(at: Site, came: Site | undefined, left: number, crossed: boolean): void {
    for (const to of beside(at)) if (to !== came && to !== start) step(at, to, left, crossed);
    for (const [off, on] of crossed ? [] : shortcuts) {
      const to = off === at.place && SITES.get(on);
      if (to) step(at, to, left, true);
    }
  }

  goOn(start, undefined, points, false);
}
