import { canPay, Draft, sure } from './draft';
import type { Lane } from './lane';
import { CAMP, CEMETERY, inwardOf, type Site, TOWN, TOWN_CENTER } from './map';
import { moves } from './moves';
import { SHOTS } from './odds';
import { CAN_LEAD, COMA, DEFIANT, FREE_SHOT, HEALED, MOVED, markerAt, type Piece } from './piece';
import type { Scene } from './scene';

const LONGEST_SHOT = 3;
const CIVILIANS = ['civilians', 'heroic', 'special'];

function shots({ sketch, lanes, offer }: Scene, shooter: Piece): void {
  const { site, profile, flags } = shooter;
  const ammo = flags & FREE_SHOT ? 0 : profile.ammoPerShot;
  if (ammo > sketch.ammo || profile.suppliesPerShot > sketch.supplies || site.start) return;
  for (const lane of lanes) {
    if (lane.index !== site.lane && site !== TOWN_CENTER) continue;
    for (const zed of lane.zeds) {
      const range = site === TOWN_CENTER ? zed.site.spot + 1 : Math.abs(zed.site.spot - site.spot);
      const inRange = range > 0 && range <= LONGEST_SHOT && zed.profile.role !== 'spreader';
      const blows = inRange && SHOTS[sketch.outlook.lore.shot(shooter.id, site.place, zed.id, zed.site.place) ?? -1];
      if (!blows) continue;
      const paid = new Draft(sketch).gain('ammo', -ammo).gain('supplies', -profile.suppliesPerShot);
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
  const builds = !site.start && !site.town && profile.builds && site.spot < lane.lead;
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

function leadership({ sketch, offer }: Scene, leader: Piece, ability: string): void {
  const { site } = leader;
  const isNear = (other: Site) =>
    other === site ||
    (other.lane !== TOWN && inwardOf(other) === site) ||
    (site.lane !== TOWN && inwardOf(site) === other);
  for (const piece of sketch.pieces) {
    if (!CIVILIANS.includes(piece.profile.role) || piece.flags & COMA || !isNear(piece.site)) continue;
    const draft = new Draft(sketch);
    draft.change(leader, site, leader.flags & ~CAN_LEAD);
    draft.change(piece, piece.site, piece.flags, piece.hits, piece.granted + 1);
    offer(sure(draft, { type: 'use-ability', unit: leader.id, ability }, { type: 'choose', option: piece.id }));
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
  const { known, lore } = sketch.outlook;
  if (lore.isDistracted(fighter.id)) return;
  if (known) {
    if (lore.escorts(fighter.id) && !lore.isGrounded(fighter.id) && !(flags & MOVED)) moves(scene, fighter, 1);
    return;
  }
  if (lane && lane.chaos & (1 << site.spot) && !profile.actsInChaos) return;
  if (profile.leadership && flags & CAN_LEAD) leadership(scene, fighter, profile.leadership);
  const acts = canPay(sketch, fighter);
  if ((acts || lore.hasFreeMoves) && !(flags & DEFIANT) && !lore.isGrounded(fighter.id))
    moves(scene, fighter, profile.move);
  if (!acts) return;
  shots(scene, fighter);
  forage(scene, fighter);
  if (lane) groundwork(scene, fighter, lane);
}
