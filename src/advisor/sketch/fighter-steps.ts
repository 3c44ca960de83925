import { canPay, Draft, type Offer, sure } from './draft';
import type { Lane } from './lane';
import { BED, BEDS, CAMP, CEMETERY, inwardOf, LABORATORY, OFFICE, type Site, siteOf, TOWN, TOWN_CENTER } from './map';
import { SHOTS } from './odds';
import { CAN_LEAD, COMA, DEFIANT, FREE_SHOT, HEALED, MOVED, markerAt, type Piece } from './piece';
import type { Sketch } from './sketch';

/** What the steps of one position are drawn from. */
export interface Scene {
  sketch: Sketch;
  lanes: readonly Lane[];
  offer: Offer;
}

const LONGEST_SHOT = 3;
const CIVILIANS = ['civilians', 'heroic', 'special'];

/** An attack must be this likely to win, unless the Zeds are at the gates. */
export const leastOdds = ({ spot }: Site): number => (spot <= 1 ? 0.15 : 0.5);

/** Named, paying whoever stands there, or at the brink of a closed space. */
export const isOfNote = ({ sketch }: Scene, lane: Lane, { named, place, spot }: Site): boolean =>
  named || (lane.closed & (2 << spot)) !== 0 || sketch.outlook.lore.boons.some(({ at }) => at === place);

function enter({ sketch, lanes, offer }: Scene, fighter: Piece, to: Site): void {
  const lane = lanes[to.lane];
  const onTrack = lane && to.lane !== TOWN;
  if (onTrack && lane.fightersAt(to.spot) >= to.limit) return;
  const { known, lore } = sketch.outlook;
  const isFree = known || lore.isFreeMove(fighter.id, fighter.site.place, to.place);
  if ((!isFree && !canPay(sketch, fighter)) || lore.isOffLimits(fighter.id, to.place)) return;
  const draft = new Draft(sketch);
  const paid = isFree ? fighter : draft.pay(fighter);
  const mover = known ? draft.change(paid, paid.site, paid.flags | MOVED) : paid;
  const action = { type: 'move', unit: fighter.id, to: to.place } as const;
  if (onTrack && lane.foes & (1 << to.spot) && !fighter.profile.sneaks) {
    const outcomes = draft.attack(lane, to, [mover], leastOdds(to));
    if (outcomes) offer({ actions: [action], outcomes });
  } else {
    draft.change(mover, to);
    offer(sure(draft, action));
  }
}

/** Offers each space from `spot` on in one direction. Gives the moves left at Town Center, or -1. */
function walk(scene: Scene, fighter: Piece, lane: Lane, first: number, by: 1 | -1, reach: number): number {
  let left = reach;
  for (let spot = first; left > 0; spot += by) {
    left--;
    const site = spot < 0 ? TOWN_CENTER : siteOf(lane.index, spot);
    const from = spot - by < 0 ? TOWN_CENTER : siteOf(lane.index, spot - by);
    if (scene.sketch.outlook.lore.isBarred(fighter.id, from.place, site.place)) break;
    if (spot < 0) return left;
    const here = 1 << spot;
    if (site.start || lane.closed & here) break;
    const stops = (lane.ferry | lane.foes | (fighter.profile.sneaks ? 0 : lane.chaos)) & here;
    const marked = (lane.barricade | lane.stronghold | lane.rumors | lane.train | lane.refugees | lane.mines) & here;
    if (stops || marked || isOfNote(scene, lane, site) || left === 0 || lane.lead - spot <= 3)
      enter(scene, fighter, site);
    if (stops) break;
  }
  return -1;
}

function roomsFor({ lanes }: Scene, { hits, profile }: Piece): Site[] {
  const taken = (spot: number) => lanes[TOWN]?.pieces.filter(({ site }) => site.spot === spot).length ?? 0;
  const rooms = hits > 0 && taken(BED) < BEDS ? [BED] : [];
  if (profile.knacks.includes('scientist')) {
    if (taken(LABORATORY) < 1) rooms.push(LABORATORY);
    if (taken(OFFICE) < 2) rooms.push(OFFICE);
  }
  return rooms.map((spot) => siteOf(TOWN, spot));
}

function moves(scene: Scene, fighter: Piece, reach: number): void {
  const { site } = fighter;
  const own = scene.lanes[site.lane];
  let left = reach - Number(site !== TOWN_CENTER);
  if (own && site.lane !== TOWN) {
    if (!site.start) walk(scene, fighter, own, site.spot + 1, 1, reach);
    left = walk(scene, fighter, own, site.spot - 1, -1, reach);
  }
  if (left < 0) return;
  if (site !== TOWN_CENTER) enter(scene, fighter, TOWN_CENTER);
  if (left === 0) return;
  for (const room of roomsFor(scene, fighter)) if (room !== site) enter(scene, fighter, room);
  for (const lane of scene.lanes) {
    if (lane !== own && lane.index < scene.sketch.outlook.tracks) walk(scene, fighter, lane, 0, 1, left);
  }
}

function shots({ sketch, lanes, offer }: Scene, shooter: Piece): void {
  const { site, profile, flags } = shooter;
  const ammo = flags & FREE_SHOT ? 0 : profile.ammoPerShot;
  if (ammo > sketch.ammo || site.start) return;
  for (const lane of lanes) {
    if (lane.index !== site.lane && site !== TOWN_CENTER) continue;
    for (const zed of lane.zeds) {
      const range = site === TOWN_CENTER ? zed.site.spot + 1 : Math.abs(zed.site.spot - site.spot);
      const inRange = range > 0 && range <= LONGEST_SHOT;
      const blows = inRange && SHOTS[sketch.outlook.lore.shot(shooter.id, site.place, zed.id, zed.site.place) ?? -1];
      if (!blows) continue;
      const paid = new Draft(sketch).gain('ammo', -ammo);
      paid.change(paid.pay(shooter), site, flags & ~FREE_SHOT);
      const outcomes = blows.map(({ chance, dealt }) => {
        const draft = new Draft(paid);
        draft.wound(zed, dealt);
        return { chance, sketch: draft };
      });
      offer({ actions: [{ type: 'shoot', unit: shooter.id, target: zed.id }], outcomes });
    }
  }
}

function forage({ sketch, offer }: Scene, forager: Piece): void {
  const hauls = sketch.outlook.lore.forage(forager.id, forager.site.place);
  if (!hauls) return;
  const paid = new Draft(sketch);
  paid.pay(forager);
  const outcomes = hauls.map(({ chance, supplies, ammo }) => ({
    chance,
    sketch: new Draft(paid).gain('supplies', supplies).gain('ammo', ammo),
  }));
  offer({ actions: [{ type: 'forage', unit: forager.id }], outcomes });
}

function groundwork({ sketch, offer }: Scene, fighter: Piece, lane: Lane): void {
  const { site, profile, id: unit } = fighter;
  const builds = !site.start && !site.town && !profile.knacks.includes('animal') && site.spot < lane.lead;
  const cost = sketch.outlook.lore.barricadeSupplies(unit);
  if (builds && !(lane.barricade | lane.stronghold) && sketch.supplies >= cost) {
    const draft = new Draft(sketch).gain('supplies', -cost);
    draft.pay(fighter);
    draft.pieces.push(markerAt('barricade', site));
    offer(sure(draft, { type: 'barricade', unit }));
  }
  const rumor =
    profile.findsRumors &&
    !(lane.chaos & (1 << site.spot)) &&
    lane.pieces.find((piece) => piece.sort === 'rumor' && piece.site === site);
  if (rumor) {
    const draft = new Draft(sketch);
    draft.pay(fighter);
    draft.remove(rumor);
    draft.reserves = { ...sketch.reserves, found: sketch.reserves.found + 1 };
    offer(sure(draft, { type: 'reveal-rumor', unit }));
  }
}

function leadership({ sketch, offer }: Scene, leader: Piece): void {
  const { site } = leader;
  const isNear = (other: Site) =>
    other === site ||
    (other.lane !== TOWN && inwardOf(other) === site) ||
    (site.lane !== TOWN && inwardOf(site) === other);
  for (const piece of sketch.pieces) {
    if (!CIVILIANS.includes(piece.profile.role) || !isNear(piece.site)) continue;
    const draft = new Draft(sketch);
    draft.change(leader, site, leader.flags & ~CAN_LEAD);
    draft.change(piece, piece.site, piece.flags, piece.hits, piece.granted + 1);
    offer(
      sure(
        draft,
        { type: 'use-ability', unit: leader.id, ability: 'leadership' },
        { type: 'choose', option: piece.id },
      ),
    );
  }
}

export function patientSteps({ sketch, offer }: Scene, patient: Piece): void {
  const { id: unit, site, flags, hits } = patient;
  if ((hits > 0 || flags & COMA) && !(flags & HEALED) && canPay(sketch, patient)) {
    const draft = new Draft(sketch).gain('infection', -sketch.outlook.lore.cureOfHeal);
    draft.change(draft.pay(patient), site, HEALED, flags & COMA ? hits : hits - 1);
    offer(sure(draft, { type: 'heal', unit }));
  }
  if (flags & COMA) return;
  const draft = new Draft(sketch);
  if (patient.sort === 'refugees') draft.moveRefugees(patient, TOWN_CENTER);
  else draft.change(patient, TOWN_CENTER);
  offer(sure(draft, { type: 'discharge', unit }));
}

export function fighterSteps(scene: Scene, fighter: Piece): void {
  const { sketch, lanes } = scene;
  const { site, profile, flags } = fighter;
  const lane = site.lane === TOWN ? undefined : lanes[site.lane];
  if (flags & COMA || (!lane && (site.spot === CEMETERY || site.spot === CAMP))) return;
  if (sketch.outlook.known) {
    const escorts = profile.knacks.includes('patrol') || profile.knacks.includes('steady-march');
    if (escorts && !(flags & MOVED)) moves(scene, fighter, 1);
    return;
  }
  if (lane && lane.chaos & (1 << site.spot) && !profile.actsInChaos) return;
  if (flags & CAN_LEAD) leadership(scene, fighter);
  const { lore } = sketch.outlook;
  const acts = canPay(sketch, fighter);
  if ((acts || lore.hasFreeMoves) && !(flags & DEFIANT) && !lore.isGrounded(fighter.id))
    moves(scene, fighter, profile.move);
  if (!acts) return;
  shots(scene, fighter);
  forage(scene, fighter);
  if (lane) groundwork(scene, fighter, lane);
}
